create or replace function identity.account_named(nickname text) returns uuid
language plpgsql stable strict as $$
begin
  return (
    select p.id
    from identity.profiles p
    where p.nickname collate identity.caseless = identity.tidy_name(account_named.nickname)
  );
end
$$;

comment on function identity.account_named is 'The account, disabled or not, with this nickname in any case, or null.';
