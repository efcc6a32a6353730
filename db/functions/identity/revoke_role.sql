create or replace function identity.revoke_role(account_id uuid, role identity.role) returns boolean
language plpgsql volatile as $$
begin
  delete from identity.roles r where (r.profile_id, r.role) = (account_id, revoke_role.role);
  return found;
end
$$;

comment on function identity.revoke_role is 'Takes a role from an account. False if it had not been granted.';
