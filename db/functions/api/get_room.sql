create or replace function api.get_room(session uuid, room_id uuid, stays_for interval) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  visit constant lobby.visit := lobby.visit(session, room_id, stays_for);
begin
  return coalesce(visit.refusal, core.ok(lobby.read(room_id, visit.viewer, visit.moment)));
end;
$$;

comment on function api.get_room is 'A member''s view of a room.';
