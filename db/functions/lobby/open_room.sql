create or replace function lobby.open_room(creator uuid, capacity integer, discoverable boolean, moment timestamptz)
returns lobby.rooms
language plpgsql volatile as $$
declare
  room lobby.rooms;
begin
  while room.id is null loop
    insert into lobby.rooms (id, code, capacity, discoverable, created_by, created_at, updated_at, incident_seen)
    values (core.new_id(), lobby.draw_code(), capacity, discoverable, creator, moment, moment, core.last_incident())
    on conflict (code) do nothing returning * into room;
  end loop;
  return room;
end;
$$;

comment on function lobby.open_room is
'A new room under an unused code. The caller seats its first player and saves it.';
