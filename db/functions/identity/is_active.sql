create or replace function identity.is_active(profile_id uuid) returns boolean
language plpgsql stable as $$
begin
  return exists (select from identity.profiles p where p.id = profile_id and p.disabled_at is null);
end
$$;

comment on function identity.is_active is 'Whether a profile exists and is not disabled.';
