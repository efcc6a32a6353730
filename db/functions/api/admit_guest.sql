create or replace function api.admit_guest(account_session uuid, guest_session uuid, new_session uuid)
returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  lifetime constant interval := identity.session_lifetime('guest');
  profile_id uuid := coalesce(identity.account_of(account_session), identity.renew_guest(guest_session));
  is_new constant boolean := profile_id is null;
begin
  if is_new then
    profile_id := identity.create_profile('guest', null);
    perform identity.open_session(profile_id, new_session);
  end if;
  return core.ok(json_build_object(
    'profile', identity.profile_view(profile_id), 'isNew', is_new, 'maxAge', core.ms(lifetime) / 1000
  ));
end
$$;

comment on function api.admit_guest is
'The profile that a browser plays Wordpairs under: its account, else its guest, else a new guest under new_session.';
