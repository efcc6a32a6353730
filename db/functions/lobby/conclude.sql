create or replace function lobby.conclude(command lobby.command, step match.step) returns core.reply
language plpgsql volatile as $$
declare
  room lobby.rooms := command.room;
begin
  if (step.refusal).status is not null then
    return lobby.refuse(command, step.refusal);
  elsif step.new_points is not null then
    room := lobby.redraw_card(room, command.member, step.new_points);
  end if;
  return lobby.succeed(command, lobby.follow_match(room, step.progress, command.moment), step.view);
end;
$$;

comment on function lobby.conclude is 'Ends a command that the match has taken or refused.';
