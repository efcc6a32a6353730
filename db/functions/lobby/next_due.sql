create or replace function lobby.next_due(room lobby.rooms) returns timestamptz
language sql immutable as $$
  select least(room.deadline_at, room.reserved_until, room.idle_at, room.absence_at);
$$;

comment on function lobby.next_due is
'The earliest of a room''s timers. Each is replaced with the state that it belongs to, so none can be stale.';
