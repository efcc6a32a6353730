create or replace function api.confirm_moderator(session uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  actor constant uuid := identity.profile_of(session);
begin
  return coalesce(content.refuse_caller(actor, 'moderator'), core.ok('{}'));
end;
$$;

comment on function api.confirm_moderator is 'Lets a node turn others away before it reads a large file from them.';
