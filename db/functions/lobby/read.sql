create or replace function lobby.read(room_id uuid, viewer uuid, moment timestamptz) returns json
language plpgsql stable as $$
begin
  return lobby.view(lobby.room(room_id), viewer, lobby.member(room_id, viewer), null, moment);
end;
$$;

comment on function lobby.read is
'A view of an unlocked room. Being stable, it reads the room, its members and its match in one snapshot.';
