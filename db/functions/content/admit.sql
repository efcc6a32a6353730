create or replace function content.admit(
  session uuid, role identity.role, command_id uuid, digests bytea [], reason text
) returns content.admission
language plpgsql volatile as $$
declare
  actor constant uuid := identity.profile_of(session);
  command constant content.command := (actor, command_id, content.tidy(reason));
  reply constant core.reply := content.refuse_caller(actor, role);
begin
  if reply.status is not null then
    return (command, reply);
  end if;
  -- One command of an actor at a time, whatever its id: that also guards their nominations and their open suggestion.
  perform core.lock_command(actor, actor);
  return (command, core.replay(actor, actor, command_id, digests, core.now()));
end;
$$;

comment on function content.admit is
'How every content command begins. Locks are taken in the order actor, case, catalog.';
