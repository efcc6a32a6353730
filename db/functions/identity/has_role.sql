create or replace function identity.has_role(profile_id uuid, role identity.role) returns boolean
language plpgsql stable as $$
begin
  return identity.is_active(profile_id) and exists (
    select from identity.roles r where r.profile_id = has_role.profile_id and r.role >= has_role.role
  );
end
$$;

comment on function identity.has_role is 'Whether an active account was granted this role or a higher one.';
