create or replace function lobby.on_activity(room lobby.rooms, moment timestamptz) returns lobby.rooms
language plpgsql volatile as $$
begin
  room.idle_at := case when room.player_count > 0 then moment + (lobby.rules()).idle_time end;
  return lobby.check_readiness(room, moment);
end;
$$;

comment on function lobby.on_activity is 'The players of a waiting room, or their readiness, have changed.';
