create or replace function lobby.check_version(command lobby.command) returns core.reply
language plpgsql volatile as $$
begin
  if command.expected_version <> (command.room).version then
    return lobby.refuse(command, core.refuse(409, 'CONFLICT', 'The room has changed meanwhile.'));
  end if;
  return null;
end;
$$;

comment on function lobby.check_version is
'Refuses a command that expected another version of the room; otherwise null.';
