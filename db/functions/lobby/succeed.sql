create or replace function lobby.succeed(command lobby.command, room lobby.rooms) returns core.reply
language plpgsql volatile as $$
begin
  room := lobby.save(room, command.moment);
  return lobby.remember(command, room.id, core.ok(lobby.view(room, command.actor, command.moment)));
end;
$$;

comment on function lobby.succeed is 'Ends a command: saves the room, and answers with the actor''s view of it.';
