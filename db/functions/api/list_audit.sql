create or replace function api.list_audit(session uuid, target_id uuid, page uuid, page_size integer) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp
-- Which index serves depends on the filter.
set plan_cache_mode = force_custom_plan as $$
declare
  actor constant uuid := identity.profile_of(session);
begin
  return coalesce(content.refuse_caller(actor, 'moderator'), core.ok(content.page(array(
    select content.audit_view(a) from content.audit a
    where (list_audit.target_id is null or a.target_id = list_audit.target_id)
      and (page is null or a.position < (select last.position from content.audit last where last.id = page))
    order by a.position desc limit page_size + 1
  ), page_size)));
end;
$$;

comment on function api.list_audit is 'A page of the audit, newest first, for a moderator.';
