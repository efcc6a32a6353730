create or replace function lobby.rules(
  out min_players integer, out max_players integer, out max_observers integer,
  out idle_time interval, out holdout_time interval, out countdown_time interval, out reservation_time interval,
  out absence_time interval, out presence_slack interval, out unused_time interval, out retention interval,
  out reactions text [], out reaction_cooldown interval, out reaction_time interval
)
language sql immutable as $$
  select 2, 25, 25,
    interval '30 s', interval '5 s', interval '10 s', interval '30 s',
    interval '2 min', interval '5 s', interval '30 min', interval '30 days',
    array['👍', '❤️', '😂', '🎉', '👀'], interval '2 s', interval '5 s';
$$;

comment on function lobby.rules is 'The numbers of a room.';
