create or replace function identity.grant_role(account_id uuid, role identity.role) returns boolean
language plpgsql volatile as $$
begin
  insert into identity.roles (profile_id, role) values (account_id, role) on conflict do nothing;
  return found;
end
$$;

comment on function identity.grant_role is 'Gives an account a role. False if it had been granted already.';
