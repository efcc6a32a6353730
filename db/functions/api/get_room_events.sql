create or replace function api.get_room_events(session uuid, room_id uuid, seen bigint, stays_for interval)
returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  visit constant lobby.visit := lobby.visit(session, room_id, stays_for);
begin
  return coalesce(visit.refusal, core.ok(lobby.events_view(room_id, visit.viewer, seen, visit.moment)));
end;
$$;

comment on function api.get_room_events is 'What has happened in a room since the event that a member saw last.';
