create or replace function lobby.prompt_idle_players(room lobby.rooms, moment timestamptz) returns lobby.rooms
language plpgsql volatile as $$
begin
  room.idle_at := null;
  return lobby.publish(room, 'idle.prompted', '{}', moment);
end;
$$;

comment on function lobby.prompt_idle_players is 'Asks everyone to get ready, once for each quiet spell.';
