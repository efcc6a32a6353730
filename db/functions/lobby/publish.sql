create or replace function lobby.publish(room lobby.rooms, kind text, payload json, moment timestamptz)
returns lobby.rooms
language plpgsql volatile as $$
begin
  room.version := room.version + 1;
  return lobby.emit(room, kind, payload, moment);
end;
$$;

comment on function lobby.publish is
'Moves the version and tells everyone why. Nothing else moves it, so a subscriber sees no gap.';
