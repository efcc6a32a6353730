create or replace function identity.create_account(nickname text) returns uuid
language plpgsql volatile as $$
declare
  name constant text := coalesce(identity.tidy_name(nickname), identity.draw_nickname());
begin
  if not identity.is_valid_name(name) then
    raise invalid_parameter_value using message = identity.name_rule();
  end if;
  if identity.account_named(name) is not null then
    raise unique_violation using message = format('The nickname %s is taken.', name);
  end if;
  return identity.create_profile('account', name);
end
$$;

comment on function identity.create_account is 'Makes an account, under a generated nickname if given null.';
