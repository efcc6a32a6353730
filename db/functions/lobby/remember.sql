create or replace function lobby.remember(command lobby.command, room_id uuid, reply core.reply) returns core.reply
language sql volatile as $$
  select core.record_receipt(core.nil(), command.actor, command.id, command.digests, reply, null, room_id);
$$;

comment on function lobby.remember is 'Stores the reply to a command for as long as its room is kept, and returns it.';
