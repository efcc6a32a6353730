create or replace function lobby.close(room lobby.rooms, moment timestamptz) returns lobby.rooms
language plpgsql volatile as $$
begin
  room := lobby.clear_timers(room);
  room.status := 'closed';
  room.closed_at := moment;
  room.absence_at := null;
  return lobby.publish(room, 'room.closed', '{}', moment);
end;
$$;

comment on function lobby.close is 'Ends a room and its code. Its last members may read it until it is purged.';
