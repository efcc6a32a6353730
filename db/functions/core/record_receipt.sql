create or replace function core.record_receipt(
  scope uuid, actor uuid, command_id uuid, digests bytea [], reply core.reply, expires_at timestamptz,
  anchor uuid default null
) returns core.reply
language plpgsql volatile as $$
begin
  insert into core.receipts (scope, actor, command_id, anchor, expires_at, status, digest, body)
  values (scope, actor, command_id, anchor, expires_at, reply.status, digests[1], reply.body);
  return reply;
end;
$$;

comment on function core.record_receipt is
'Stores the reply to a first attempt, and returns it. A command that ran twice would fail here.';
