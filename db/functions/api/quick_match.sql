create or replace function api.quick_match(session uuid, command_id uuid, digests bytea []) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  command lobby.command := lobby.begin_command(identity.profile_of(session), null, command_id, digests, null);
begin
  if (command.reply).status is not null then
    return command.reply;
  end if;
  command.room := lobby.lock_oldest_open_room();
  command.moment := greatest(command.moment, (command.room).updated_at);
  if (command.room).id is null then
    command.room := lobby.open_room(command.actor, (lobby.rules()).max_players, true, command.moment);
  end if;
  command.member := lobby.member((command.room).id, command.actor);
  return lobby.take_seat(command);
end;
$$;

comment on function api.quick_match is 'Seats the caller in the oldest open room, or in a new discoverable one.';
