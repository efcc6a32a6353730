create or replace function api.get_contributions(session uuid, page uuid, page_size integer) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  actor constant uuid := identity.profile_of(session);
begin
  return coalesce(content.refuse_caller(actor, null), core.ok(content.contributions(
    actor, match.lifetime_wins(actor), array(select match.unhinted_solves(actor)), page, page_size
  )));
end;
$$;

comment on function api.get_contributions is 'What the caller may submit, and a page of what they have submitted.';
