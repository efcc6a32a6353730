create or replace function identity.profile_of(session uuid) returns uuid
language plpgsql stable as $$
begin
  return (
    select p.id
    from identity.sessions s
    join identity.profiles p on p.id = s.profile_id
    where s.id = session and s.expires_at > core.now() and p.disabled_at is null
  );
end
$$;

comment on function identity.profile_of is 'The account or guest that a session speaks for now, or null.';
