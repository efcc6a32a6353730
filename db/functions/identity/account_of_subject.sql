create or replace function identity.account_of_subject(issuer text, subject text) returns uuid
language plpgsql volatile as $$
declare
  account_id uuid;
begin
  -- There is no row to lock at a first sign-in, and two at once must make one account.
  perform pg_advisory_xact_lock(hashtextextended(subject, hashtextextended(issuer, 0)));

  select s.profile_id into account_id
  from identity.subjects s
  where (s.issuer, s.subject) = (account_of_subject.issuer, account_of_subject.subject);

  if not found then
    account_id := identity.create_account(null);
    insert into identity.subjects (issuer, subject, profile_id) values (issuer, subject, account_id);
  end if;
  return account_id;
end
$$;

comment on function identity.account_of_subject is 'The account of a verified subject, made at its first sign-in.';
