create or replace function lobby.lock(room_id uuid) returns lobby.rooms
language plpgsql volatile as $$
declare
  room lobby.rooms;
  moment timestamptz;
begin
  select * into room from lobby.rooms r where r.id = room_id for no key update;
  moment := core.now_for_deadline(room.due_at);
  room := lobby.catch_up(room, moment);
  room.updated_at := greatest(room.updated_at, moment);
  return room;
end;
$$;

comment on function lobby.lock is
'Locks a room and brings it up to the clock, whose reading is then its updated_at. Its id is null if there is none.';
