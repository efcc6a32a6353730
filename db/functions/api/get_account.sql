create or replace function api.get_account(session uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  account_id constant uuid := identity.account_of(session);
  roles constant identity.role [] := identity.roles_of(account_id);
begin
  if account_id is null then
    return core.refuse(401, 'authentication_required', 'Sign in first.');
  end if;
  return core.ok((
    jsonb_build_object(
      'id', account_id, 'nickname', identity.nickname(account_id), 'admin', 'admin' = any(roles), 'roles', roles
    ) || chess.rating_summary(account_id)
  )::json);
end
$$;

comment on function api.get_account is 'The caller''s own account, with its roles and ratings.';
