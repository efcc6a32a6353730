create or replace function api.play_again(
  session uuid, room_id uuid, command_id uuid, digests bytea [], expected_version integer
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  command lobby.command :=
    lobby.begin_command(identity.profile_of(session), room_id, command_id, digests, expected_version);
  early constant core.reply := lobby.authorize(command, 'rematch');
  successor lobby.rooms;
  member lobby.members;
begin
  if early is not null then
    return early;
  elsif (command.room).next_room_id is null then
    command.room := lobby.save(lobby.open_successor(command.room, command.actor, command.moment), command.moment);
  end if;

  successor := lobby.lock((command.room).next_room_id);
  command.moment := successor.updated_at;
  member := lobby.member(successor.id, command.actor);
  if lobby.refuses(successor, member, command.actor) then
    return lobby.refuse(command, lobby.explain_obstacle(lobby.obstacle(successor, command.actor)));
  end if;
  successor := lobby.enter(successor, member, command.actor, command.moment);
  return lobby.succeed(command, lobby.bring_observers(successor, room_id, command.actor, command.moment));
end;
$$;

comment on function api.play_again is
'Seats a player of a finished room in its one successor, which the first such request opens.';
