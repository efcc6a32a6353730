create or replace function identity.renew_guest(session uuid) returns uuid
language plpgsql volatile as $$
declare
  guest_id constant uuid := identity.profile_of(session);
  renewed_until constant timestamptz := core.now() + identity.session_lifetime('guest');
begin
  if guest_id is null or identity.account_of(session) is not null then
    return null;
  end if;
  -- Every visit comes here. One write a day is enough, and never cuts the cookie short.
  update identity.sessions s set expires_at = renewed_until + interval '1 day'
  where s.id = session and s.expires_at < renewed_until;
  return guest_id;
end
$$;

comment on function identity.renew_guest is 'Extends a guest''s session and returns the guest. Null for any other.';
