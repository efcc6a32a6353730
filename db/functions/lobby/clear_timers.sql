create or replace function lobby.clear_timers(room lobby.rooms) returns lobby.rooms
language plpgsql immutable as $$
begin
  room.deadline_at := null;
  room.holdout_id := null;
  room.idle_at := null;
  room.reserved_until := null;
  room.reserved_for := null;
  room.awaited := null;
  return room;
end;
$$;

comment on function lobby.clear_timers is 'Drops the timers of a waiting room, with what they were timing.';
