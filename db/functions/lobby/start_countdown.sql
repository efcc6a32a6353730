create or replace function lobby.start_countdown(room lobby.rooms, moment timestamptz) returns lobby.rooms
language plpgsql volatile as $$
begin
  room := lobby.clear_timers(room);
  room.status := 'countdown';
  room.deadline_at := moment + (lobby.rules()).countdown_time;
  return lobby.publish(room, 'countdown.started', json_build_object('playerIds', lobby.player_ids(room.id)), moment);
end;
$$;

comment on function lobby.start_countdown is 'Locks the roster, for good.';
