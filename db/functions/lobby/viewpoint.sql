create or replace function lobby.viewpoint(member lobby.members) returns uuid
language sql immutable as $$
  select case when member.seat is null then member.followed_id else member.profile_id end;
$$;

comment on function lobby.viewpoint is
'The player whose knowledge a member shares: themselves, or the one whom they follow.';
