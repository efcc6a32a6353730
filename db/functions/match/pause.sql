create or replace function match.pause(room uuid, outage interval) returns void
language sql volatile as $$
  update match.matches m set round_started_at = m.round_started_at + outage where m.room_id = room;
$$;

comment on function match.pause is 'Takes an outage out of the time of the running round.';
