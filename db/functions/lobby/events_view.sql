create or replace function lobby.events_view(room_id uuid, viewer uuid, seen bigint, moment timestamptz) returns json
language plpgsql stable as $$
declare
  room constant lobby.rooms := lobby.room(room_id);
  member constant lobby.members := lobby.member(room.id, viewer);
  upto constant bigint := least(room.last_event, seen + 200);
  retained integer;
  events json [];
begin
  if seen between member.arrival_event and room.last_event then
    select count(*), array_agg(e.payload order by e.sequence)
      filter (where e.audience is null or lobby.viewpoint(member) = any(e.audience))
    into retained, events from core.events_after(room.id, seen) e where e.sequence <= upto;
    if retained = upto - seen then
      return json_build_object('events', coalesce(events, '{}'), 'seen', upto, 'more', upto < room.last_event);
    end if;
  end if;

  events := array[lobby.envelope(room, 'snapshot', lobby.view(room, viewer, member, null, moment), moment)];
  return json_build_object('events', events, 'seen', room.last_event, 'more', false);
end;
$$;

comment on function lobby.events_view is
'The next events that a member may have, or a snapshot if there is no unbroken run from the one that they saw last.';
