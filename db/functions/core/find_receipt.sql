create or replace function core.find_receipt(
  scope uuid, actor uuid, command_id uuid, digests bytea [], moment timestamptz,
  out attempt core.attempt, out reply core.reply
)
language plpgsql volatile as $$
declare
  receipt core.receipts;
begin
  select * into receipt from core.receipts r
  where (r.scope, r.actor, r.command_id) = (find_receipt.scope, find_receipt.actor, find_receipt.command_id);

  if not found then
    attempt := 'first';
  elsif receipt.expires_at <= moment then
    delete from core.receipts r
    where (r.scope, r.actor, r.command_id) = (receipt.scope, receipt.actor, receipt.command_id);
    attempt := 'first';
  elsif receipt.digest = any(digests) then
    attempt := 'replay';
    reply := (receipt.status, receipt.body);
  else
    attempt := 'conflict';
  end if;
end;
$$;

comment on function core.find_receipt is
'Whether a command id is new, a replay (with its stored reply), or reused for another request. Call it under the lock.
There is one digest for each secret that the node knows, so that a retry survives a rotation.';
