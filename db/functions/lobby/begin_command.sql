create or replace function lobby.begin_command(
  actor uuid, room_id uuid, command_id uuid, digests bytea [], expected_version integer
) returns lobby.command
language plpgsql volatile as $$
declare
  command lobby.command;
  room lobby.rooms;
  receipt record;
begin
  if actor is null then
    command.reply := lobby.refuse_anonymous();
    return command;
  end if;
  if room_id is null then
    perform core.lock_command(actor, command_id);
  end if;
  room := lobby.lock(room_id);
  command := (
    command_id, digests, expected_version, actor, room.updated_at, room, lobby.member(room_id, actor), null::core.reply
  );
  perform lobby.note_presence(command.member, command.moment);

  receipt := core.find_receipt(core.nil(), actor, command_id, digests, command.moment);
  if receipt.attempt = 'replay' then
    command.reply := receipt.reply;
  elsif receipt.attempt = 'conflict' then
    command.reply := core.refuse(409, 'IDEMPOTENCY_CONFLICT', 'This command id was used for another request.');
  end if;
  return command;
end;
$$;

comment on function lobby.begin_command is
'The start of every command: lock the room, apply what is overdue, look for a receipt.
A command id belongs to its actor across all rooms, so reusing it anywhere is a conflict.';
