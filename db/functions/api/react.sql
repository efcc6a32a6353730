create or replace function api.react(
  session uuid, room_id uuid, command_id uuid, digests bytea [], expected_version integer, emoji text
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  command constant lobby.command :=
    lobby.begin_command(identity.profile_of(session), room_id, command_id, digests, expected_version);
  early constant core.reply := lobby.authorize(command, 'react');
  -- Keyboards send the heart with or without its variation selector.
  allowed constant text := (select e from unnest((lobby.rules()).reactions) e where emoji in (e, left(e, 1)));
begin
  if early is not null then
    return early;
  elsif allowed is null then
    return core.refuse(400, 'VALIDATION_ERROR', 'That emoji is not one of the reactions.');
  elsif lobby.has_just_reacted(command.room, command.actor, command.moment) then
    return core.refuse(429, 'RATE_LIMITED', 'Wait a moment before you react again.');
  end if;
  return lobby.succeed(command, lobby.show_reaction(command.room, command.actor, allowed, command.moment));
end;
$$;

comment on function api.react is
'Shows a player''s emoji to the room. A reaction that came too soon leaves no receipt, and may be sent again.';
