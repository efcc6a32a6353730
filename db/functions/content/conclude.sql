create or replace function content.conclude(command content.command, digests bytea [], reply core.reply)
returns core.reply
language sql volatile as $$
  select core.record_receipt(command.actor, command.actor, command.id, digests, reply, core.now() + interval '30 days');
$$;

comment on function content.conclude is 'How every content command ends: its reply is kept for a retry.';
