create or replace function api.find_profiles(session uuid, search text, page uuid, page_size integer) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  actor constant uuid := identity.profile_of(session);
begin
  return coalesce(content.refuse_caller(actor, 'moderator'), core.ok(content.page(array(
    select identity.names_view(id) from identity.find_by_name(content.tidy(search), page, page_size + 1) id
  ), page_size)));
end;
$$;

comment on function api.find_profiles is 'Profiles by a part of a name or by id, for a moderator.';
