create or replace function api.create_room(
  session uuid, command_id uuid, digests bytea [], capacity integer, discoverable boolean
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  command lobby.command := lobby.begin_command(identity.profile_of(session), null, command_id, digests, null);
begin
  if (command.reply).status is not null then
    return command.reply;
  elsif capacity not between (lobby.rules()).min_players and (lobby.rules()).max_players then
    return core.refuse(400, 'VALIDATION_ERROR', 'A room is for 2 to 25 players.');
  end if;
  command.room := lobby.open_room(
    command.actor, coalesce(capacity, (lobby.rules()).max_players), discoverable is true, command.moment
  );
  return lobby.take_seat(command);
end;
$$;

comment on function api.create_room is
'Opens a room, private and for 25 unless the caller says otherwise, and seats them.';
