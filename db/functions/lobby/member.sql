create or replace function lobby.member(room_id uuid, profile_id uuid) returns lobby.members
language plpgsql stable as $$
declare
  found_member lobby.members;
begin
  select * into found_member from lobby.members m
  where (m.room_id, m.profile_id) = (member.room_id, member.profile_id);
  return found_member;
end;
$$;

comment on function lobby.member is 'A profile''s membership of a room; all null if it has none.';
