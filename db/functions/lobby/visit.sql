create or replace function lobby.visit(session uuid, room_id uuid, stays_for interval) returns lobby.visit
language plpgsql volatile as $$
declare
  visit lobby.visit;
  member lobby.members;
begin
  visit.viewer := identity.profile_of(session);
  if visit.viewer is null then
    visit.refusal := identity.refuse_anonymous();
    return visit;
  end if;
  visit.moment := lobby.refresh(room_id);
  member := lobby.member(room_id, visit.viewer);
  if member.profile_id is null then
    visit.refusal := lobby.refuse_stranger((lobby.room(room_id)).id);
  end if;
  perform lobby.note_presence(member, visit.moment + stays_for);
  return visit;
end;
$$;

comment on function lobby.visit is
'The start of a member''s read: identifies them, brings the room up to date, and notes that they are there.
A stream stays until its next read, so it counts as there for that much longer.';
