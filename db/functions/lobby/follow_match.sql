create or replace function lobby.follow_match(room lobby.rooms, progress match.progress, moment timestamptz)
returns lobby.rooms
language plpgsql volatile as $$
declare
  event match.event;
begin
  if progress.deadline_at is null then
    room.status := 'finished';
  end if;
  room.deadline_at := coalesce(progress.deadline_at, moment + (lobby.rules()).unused_time);

  foreach event in array progress.events loop
    if event.audience is null then
      room := lobby.publish(room, event.kind, event.payload, moment);
    else
      room := lobby.emit(room, event.kind, event.payload, moment, event.audience);
    end if;
  end loop;
  return room;
end;
$$;

comment on function lobby.follow_match is 'Takes over the deadline and the events of a step of the match.';
