create or replace function lobby.succeed(command lobby.command, room lobby.rooms, game match.view default null)
returns core.reply
language plpgsql volatile as $$
declare
  -- A move in the match leaves the actor's membership as it was.
  member constant lobby.members :=
    case when game.document is null then lobby.member(room.id, command.actor) else command.member end;
begin
  room := lobby.save(room, command.moment);
  return lobby.remember(command, room.id, core.ok(lobby.view(room, command.actor, member, game, command.moment)));
end;
$$;

comment on function lobby.succeed is 'Ends a command: saves the room, and answers with the actor''s view of it.';
