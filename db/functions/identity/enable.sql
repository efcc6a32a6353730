create or replace function identity.enable(profile_id uuid) returns void
language sql volatile as $$
  update identity.profiles p set disabled_at = null where p.id = profile_id;
$$;

comment on function identity.enable is 'Lets a disabled account sign in again. Its old sessions stay ended.';
