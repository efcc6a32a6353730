create or replace function challenge.lock_accounts(one uuid, other uuid) returns void
language plpgsql volatile as $$
begin
  perform core.lock_command(least(one, other), core.nil());
  perform core.lock_command(greatest(one, other), core.nil());
end;
$$;

comment on function challenge.lock_accounts is
'Serializes the making of challenges to and from two accounts, so that retries, pairs and limits are exact.';
