create or replace function lobby.refresh(room_id uuid) returns timestamptz
language plpgsql volatile as $$
declare
  moment constant timestamptz := core.now();
begin
  if exists (
    select from lobby.rooms r
    where r.id = room_id and r.status <> 'closed' and (r.due_at <= moment or r.incident_seen < core.last_incident())
  ) then
    return (lobby.lock(room_id)).updated_at;
  end if;
  return moment;
end;
$$;

comment on function lobby.refresh is
'Prepares a read, and returns its moment. The room is locked only if something is overdue.';
