create or replace function lobby.take_seat(command lobby.command) returns core.reply
language plpgsql volatile as $$
begin
  if lobby.refuses(command.room, command.member, command.actor) then
    return lobby.refuse(command, lobby.explain_obstacle(lobby.obstacle(command.room, command.actor)));
  end if;
  return coalesce(
    lobby.check_version(command),
    lobby.succeed(command, lobby.enter(command.room, command.member, command.actor, command.moment))
  );
end;
$$;

comment on function lobby.take_seat is
'Ends a command with the actor seated, or says why not. The check and the seat are under one lock.';
