create or replace function identity.grant_role(account_id uuid, role identity.role) returns void
language sql volatile as $$
  insert into identity.roles (profile_id, role) values (account_id, role) on conflict do nothing;
$$;

comment on function identity.grant_role is 'Gives an account a role.';
