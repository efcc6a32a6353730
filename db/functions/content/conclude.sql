create or replace function content.conclude(command content.command, digests bytea [], reply core.reply)
returns core.reply
language plpgsql volatile as $$
begin
  perform core.record_receipt(
    command.actor, command.actor, command.id, digests, reply, core.now() + interval '30 days'
  );
  return reply;
end;
$$;

comment on function content.conclude is 'How every content command ends: its reply is kept for a retry.';
