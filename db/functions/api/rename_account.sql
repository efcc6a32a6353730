create or replace function api.rename_account(session uuid, nickname text) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  account_id constant uuid := identity.account_of(session);
begin
  if account_id is null then
    return core.refuse(401, 'authentication_required', 'Sign in first.');
  end if;
  if not identity.is_valid_name(identity.tidy_name(nickname)) then
    return core.refuse(400, 'invalid_request', identity.name_rule());
  end if;
  if not identity.rename(account_id, identity.tidy_name(nickname)) then
    return core.refuse(409, 'nickname_taken', 'Another account has that nickname.');
  end if;
  return api.get_account(session);
end
$$;

comment on function api.rename_account is 'Changes the caller''s nickname, and answers as api.get_account.';
