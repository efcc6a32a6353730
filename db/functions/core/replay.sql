create or replace function core.replay(scope uuid, actor uuid, command_id uuid, digests bytea [], moment timestamptz)
returns core.reply
language plpgsql volatile as $$
declare
  receipt constant record := core.find_receipt(scope, actor, command_id, digests, moment);
begin
  if receipt.attempt = 'conflict' then
    return core.refuse(409, 'IDEMPOTENCY_CONFLICT', 'This command id was used for another request.');
  end if;
  return receipt.reply;
end;
$$;

comment on function core.replay is
'For a command whose retry gets its stored result: that, or a refusal if the id was reused, or null if it is new.';
