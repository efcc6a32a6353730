create or replace function api.list_categories(session uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  actor constant uuid := identity.profile_of(session);
begin
  return coalesce(content.refuse_caller(actor, 'moderator'), core.ok(json_build_object(
    'entries', array(select content.category_view(c) from content.categories c order by c.key)
  )));
end;
$$;

comment on function api.list_categories is 'Every category, for a moderator.';
