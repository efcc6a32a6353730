create or replace function api.observe_room(
  session uuid, command_id uuid, digests bytea [], expected_version integer, room_id uuid, inviter_id uuid
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  command constant lobby.command :=
    lobby.begin_command(identity.profile_of(session), room_id, command_id, digests, expected_version);
  refusal core.reply;
begin
  if (command.reply).status is not null then
    return command.reply;
  elsif (command.room).id is null then
    return lobby.refuse_stranger(null);
  end if;
  refusal := lobby.observer_refusal(command.room, command.member, command.actor, inviter_id);
  if refusal is not null then
    return lobby.refuse(command, refusal);
  end if;
  return coalesce(
    lobby.check_version(command),
    lobby.succeed(command, lobby.follow(command.room, command.member, command.actor, inviter_id, command.moment))
  );
end;
$$;

comment on function api.observe_room is 'Lets the holder of a link, which the server has verified, follow its inviter.';
