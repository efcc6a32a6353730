create or replace function lobby.conclude(command lobby.command, step match.step) returns core.reply
language plpgsql volatile as $$
begin
  if (step.refusal).status is not null then
    return lobby.refuse(command, step.refusal);
  elsif step.scored then
    perform lobby.redraw_card((command.room).id, command.actor);
  end if;
  return lobby.succeed(command, lobby.follow_match(command.room, step.progress, command.moment));
end;
$$;

comment on function lobby.conclude is 'Ends a command that the match has taken or refused.';
