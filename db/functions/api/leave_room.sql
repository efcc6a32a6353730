create or replace function api.leave_room(
  session uuid, room_id uuid, command_id uuid, digests bytea [], expected_version integer
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  command constant lobby.command :=
    lobby.begin_command(identity.profile_of(session), room_id, command_id, digests, expected_version);
begin
  return coalesce(
    lobby.authorize(command, 'leave'),
    lobby.succeed(command, lobby.depart(command.room, command.member, 'left', command.moment))
  );
end;
$$;

comment on function api.leave_room is 'Takes the caller out of a room.';
