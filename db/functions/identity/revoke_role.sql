create or replace function identity.revoke_role(account_id uuid, role identity.role) returns void
language sql volatile as $$
  delete from identity.roles r where (r.profile_id, r.role) = (account_id, revoke_role.role);
$$;

comment on function identity.revoke_role is 'Takes a role from an account. One that a higher role implies stays.';
