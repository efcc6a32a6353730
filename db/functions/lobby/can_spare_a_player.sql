create or replace function lobby.can_spare_a_player(room lobby.rooms) returns boolean
language sql immutable as $$
  select room.player_count > (lobby.rules()).min_players;
$$;

comment on function lobby.can_spare_a_player is 'Whether a match could start without the holdout.';
