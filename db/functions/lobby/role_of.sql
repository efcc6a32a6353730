create or replace function lobby.role_of(member lobby.members) returns text
language sql immutable as $$
  select case when member.seat is not null then 'player' when member.profile_id is not null then 'observer' end;
$$;

comment on function lobby.role_of is 'Player, observer, or null for somebody who is not a member.';
