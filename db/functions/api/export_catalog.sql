create or replace function api.export_catalog(session uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  actor constant uuid := identity.profile_of(session);
begin
  return coalesce(content.refuse_caller(actor, 'moderator'), core.ok(content.export_catalog()));
end;
$$;

comment on function api.export_catalog is 'Every playable pair, for a moderator.';
