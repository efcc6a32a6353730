create or replace function api.get_profile(session uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  profile_id constant uuid := identity.profile_of(session);
begin
  if profile_id is null then
    return identity.refuse_anonymous();
  end if;
  return core.ok(identity.profile_view(profile_id));
end
$$;

comment on function api.get_profile is 'The caller''s Wordpairs profile.';
