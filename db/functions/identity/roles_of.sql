create or replace function identity.roles_of(account_id uuid) returns identity.role []
language plpgsql stable as $$
begin
  return array(select r.role from identity.roles r where r.profile_id = account_id order by r.role);
end
$$;

comment on function identity.roles_of is 'The roles that an account was granted, lowest first.';
