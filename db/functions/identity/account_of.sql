create or replace function identity.account_of(session uuid) returns uuid
language plpgsql stable strict as $$
begin
  return (
    select p.id
    from identity.sessions s
    join identity.profiles p on p.id = s.profile_id
    where s.id = session and s.expires_at > core.now() and p.disabled_at is null and p.kind = 'account'
  );
end
$$;

comment on function identity.account_of is 'The account that a session speaks for now. Null for a guest''s session.';
