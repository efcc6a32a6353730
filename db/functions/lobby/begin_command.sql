create or replace function lobby.begin_command(
  actor uuid, room_id uuid, command_id uuid, digests bytea [], expected_version integer
) returns lobby.command
language plpgsql volatile as $$
declare
  command lobby.command;
  room lobby.rooms;
begin
  if actor is null then
    command.reply := identity.refuse_anonymous();
    return command;
  end if;
  perform core.lock_command(actor, command_id);
  room := lobby.lock(room_id);
  command := (
    command_id, digests, expected_version, actor, room.updated_at, room, lobby.member(room_id, actor), null::core.reply
  );
  perform lobby.note_presence(command.member, command.moment);
  command.reply := core.replay(core.nil(), actor, command_id, digests, command.moment);
  return command;
end;
$$;

comment on function lobby.begin_command is
'The start of every command: lock the room, apply what is overdue, look for a receipt.
A command id belongs to its actor across all rooms, so it has a lock of its own, and reusing it is a conflict.';
