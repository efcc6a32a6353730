create or replace function api.join_room(
  session uuid, command_id uuid, digests bytea [], expected_version integer, code text, room_id uuid, invited boolean
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  command constant lobby.command := lobby.begin_command(
    identity.profile_of(session), coalesce(room_id, lobby.room_with_code(code)), command_id, digests, expected_version
  );
  is_known constant boolean := case
    when code is not null then (command.room).status <> 'closed'
    else (command.room).id is not null
      and (invited or (command.room).discoverable or (command.member).profile_id is not null)
  end;
begin
  if (command.reply).status is not null then
    return command.reply;
  elsif is_known is not true then
    return lobby.refuse_stranger(null);
  end if;
  return lobby.take_seat(command);
end;
$$;

comment on function api.join_room is
'Seats the caller, by a code or by the id of a room. `invited` says that the server has verified a link to it.
A wrong code, an expired one and the id of a private room all get one answer.';
