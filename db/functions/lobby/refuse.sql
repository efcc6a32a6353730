create or replace function lobby.refuse(command lobby.command, refusal core.reply) returns core.reply
language plpgsql volatile as $$
begin
  if (command.member).profile_id is not null then
    refusal.body := json_build_object(
      'error', refusal.body -> 'error',
      'state', lobby.view(command.room, command.actor, command.member, null, command.moment)
    );
  end if;
  return lobby.remember(command, (command.room).id, refusal);
end;
$$;

comment on function lobby.refuse is
'Ends a command with a refusal that a retry will get again. A member gets their view with it.';
