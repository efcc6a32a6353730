create or replace function api.set_ready(
  session uuid, room_id uuid, command_id uuid, digests bytea [], expected_version integer, ready boolean
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  command constant lobby.command :=
    lobby.begin_command(identity.profile_of(session), room_id, command_id, digests, expected_version);
begin
  return coalesce(
    lobby.authorize(command, 'ready'),
    lobby.succeed(command, lobby.set_ready(command.room, command.member, ready, command.moment))
  );
end;
$$;

comment on function api.set_ready is
'Says whether a player is ready. The last to be ready starts the countdown in the same transaction.';
