create or replace function lobby.resume(room lobby.rooms, outage core.incidents) returns lobby.rooms
language plpgsql volatile as $$
declare
  -- A command that came after the last renewal proves that the service was still there.
  pause constant interval := core.ms(outage.ended_at - greatest(outage.began_at, room.updated_at)) * interval '1 ms';
begin
  if room.status = 'closed' or pause <= interval '0' then
    return room;
  end if;
  room.deadline_at := room.deadline_at + pause;
  room.reserved_until := room.reserved_until + pause;
  room.idle_at := room.idle_at + pause;
  room.absence_at := room.absence_at + pause;
  room.updated_at := outage.ended_at;
  update lobby.members m set present_until = m.present_until + pause where m.room_id = room.id;
  perform match.pause(room.id, pause);

  return lobby.emit(room, 'timers.resumed', json_build_object('pausedMs', core.ms(pause)), outage.ended_at);
end;
$$;

comment on function lobby.resume is 'After an outage, every timer goes on from where it stood.';
