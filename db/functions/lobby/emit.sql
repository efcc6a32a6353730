create or replace function lobby.emit(
  room lobby.rooms, kind text, payload json, moment timestamptz, audience uuid [] default null
) returns lobby.rooms
language plpgsql volatile as $$
begin
  room.last_event := room.last_event + 1;
  perform core.emit(room.id, room.last_event, kind, lobby.envelope(room, kind, payload, moment), moment, audience);
  return room;
end;
$$;

comment on function lobby.emit is
'Puts an event in the outbox and leaves the version alone. An audience is players, and so their observers.';
