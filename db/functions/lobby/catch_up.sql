create or replace function lobby.catch_up(room lobby.rooms, horizon timestamptz) returns lobby.rooms
language plpgsql volatile as $$
declare
  incident core.incidents;
  changed boolean := room.due_at <= horizon;
begin
  while core.has_incident_after(room.incident_seen) loop
    select * into incident from core.incidents_after(room.incident_seen) limit 1;
    exit when room.status = 'closed';
    if incident.kind = 'outage' then
      room := lobby.resume(lobby.run_timers(room, incident.began_at), incident);
    end if;
    room.incident_seen := incident.id;
    changed := true;
  end loop;

  if changed then
    room := lobby.save(lobby.run_timers(room, horizon), horizon);
  end if;
  return room;
end;
$$;

comment on function lobby.catch_up is
'Brings a locked room up to the horizon, through any outages that it has not seen.';
