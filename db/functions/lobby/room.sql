create or replace function lobby.room(room_id uuid) returns lobby.rooms
language plpgsql stable as $$
declare
  found_room lobby.rooms;
begin
  select * into found_room from lobby.rooms r where r.id = room_id;
  return found_room;
end;
$$;

comment on function lobby.room is 'A room, unlocked; all null if there is none.';
