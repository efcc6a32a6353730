create or replace function api.get_room_invitation(session uuid, room_id uuid, inviter_id uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  viewer constant uuid := identity.profile_of(session);
  room lobby.rooms;
  member lobby.members;
begin
  perform lobby.refresh(room_id);
  room := lobby.room(room_id);
  member := lobby.member(room_id, viewer);
  if room.id is null or room.status = 'closed' then
    return lobby.refuse_stranger(null);
  end if;

  return core.ok(json_build_object(
    'roomId', room.id, 'status', room.status, 'capacity', room.capacity, 'playerCount', room.player_count,
    'inviter', case when (lobby.member(room_id, inviter_id)).seat is not null then lobby.label_view(inviter_id) end,
    'role', lobby.role_of(member),
    'allowedActions', array_remove(array[
      case when not lobby.refuses(room, member, viewer) then 'join' end,
      case when lobby.observer_refusal(room, member, viewer, inviter_id) is null then 'observe' end
    ], null)
  ));
end;
$$;

comment on function api.get_room_invitation is
'What the holder of a verified link would find, and whether they may join or observe.';
