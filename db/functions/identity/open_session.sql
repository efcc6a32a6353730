create or replace function identity.open_session(profile_id uuid, session uuid) returns boolean
language plpgsql volatile as $$
begin
  -- The lock orders this with identity.disable, which must see every session that it has to end.
  insert into identity.sessions (id, profile_id, expires_at)
  select session, p.id, core.now() + identity.session_lifetime(p.kind)
  from identity.profiles p
  where p.id = open_session.profile_id and p.disabled_at is null
  for share;
  return found;
end
$$;

comment on function identity.open_session is 'Starts a session. False, and nothing done, for a disabled profile.';
