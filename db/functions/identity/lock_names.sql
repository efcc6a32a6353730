create or replace function identity.lock_names(profile_id uuid) returns json
language plpgsql volatile as $$
begin
  perform from identity.profiles p where p.id = profile_id for no key update;
  return identity.names_view(profile_id);
end;
$$;

comment on function identity.lock_names is
'Keeps a profile from being renamed until the commit, and returns its names.';
