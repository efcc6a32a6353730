create or replace function api.list_pairs(
  session uuid, search text, category_id uuid, retired boolean, page uuid, page_size integer
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  actor constant uuid := identity.profile_of(session);
begin
  return coalesce(content.refuse_caller(actor, 'moderator'), core.ok(content.page(array(
    select content.pair_view(id) from content.find_pairs(search, category_id, retired, page, page_size + 1) id
  ), page_size)));
end;
$$;

comment on function api.list_pairs is 'A page of the catalog, for a moderator.';
