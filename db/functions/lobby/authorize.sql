create or replace function lobby.authorize(command lobby.command, action text) returns core.reply
language plpgsql volatile as $$
declare
  room constant lobby.rooms := command.room;
  -- The match itself refuses a move that is out of turn.
  turn constant text := case when action in ('answer', 'category') then action end;
begin
  if (command.reply).status is not null then
    return command.reply;
  elsif (command.member).profile_id is null then
    return lobby.refuse_stranger(room.id);
  elsif room.status = 'closed' then
    return lobby.refuse(command, lobby.explain_obstacle('closed'));
  elsif action = any(lobby.allowed_actions(room, command.member, turn)) then
    return lobby.check_version(command);
  elsif (command.member).seat is null then
    return lobby.refuse(command, core.refuse(403, 'NOT_AUTHORIZED', 'Observers can only watch.'));
  end if;
  return lobby.refuse(command, core.refuse(409, 'CONFLICT', 'That cannot be done at this point of the game.'));
end;
$$;

comment on function lobby.authorize is
'The reply that ends a member''s command before it does anything, or null if it may go ahead.';
