create or replace function api.list_cases(
  session uuid, state content.case_state, page uuid, page_size integer
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp
-- Which index serves depends on the filter.
set plan_cache_mode = force_custom_plan as $$
declare
  actor constant uuid := identity.profile_of(session);
begin
  return coalesce(content.refuse_caller(actor, 'moderator'), core.ok(content.page(array(
    select content.case_view(c, actor) from content.cases c
    where c.state = any(case when list_cases.state is null then content.open_states() else array[list_cases.state] end)
      and (page is null or c.id > page)
    order by c.id limit page_size + 1
  ), page_size)));
end;
$$;

comment on function api.list_cases is
'The moderators'' queue, oldest first: the cases in one state, or all that are open.';
