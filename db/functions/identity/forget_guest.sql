create or replace function identity.forget_guest(profile_id uuid) returns void
language plpgsql volatile as $$
begin
  delete from identity.profiles where id = (
    select p.id from identity.profiles p where p.id = profile_id and p.kind = 'guest' for update skip locked
  );
exception when foreign_key_violation then
  -- Another context still needs this guest, for a room or a contribution.
  null;
end
$$;

comment on function identity.forget_guest is 'Deletes a guest whose cookie has expired, unless it left a record.';
