create or replace function identity.nickname(profile_id uuid) returns text
language plpgsql stable strict as $$
begin
  return (select p.nickname from identity.profiles p where p.id = profile_id);
end
$$;

comment on function identity.nickname is 'An account''s nickname. Null for a guest.';
