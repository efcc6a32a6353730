create or replace function lobby.view(
  room lobby.rooms, viewer uuid, member lobby.members, game match.view, moment timestamptz
) returns json
language plpgsql stable as $$
declare
  is_member constant boolean := member.profile_id is not null;
begin
  if is_member and room.status > 'countdown' and game.document is null then
    game := match.view(room.id, lobby.viewpoint(member));
  end if;

  return json_build_object(
    'roomId', room.id,
    'you', json_build_object(
      'id', viewer, 'role', coalesce(lobby.role_of(member), 'left'), 'following', member.followed_id,
      'inNextRoom', room.next_room_id is not null and (lobby.member(room.next_room_id, viewer)).profile_id is not null,
      'allowedActions', lobby.allowed_actions(room, member, game.turn)
    ),
    'code', case when is_member then room.code end, 'version', room.version, 'status', room.status,
    'serverNow', core.iso(moment), 'deadlineAt', core.iso(room.deadline_at),
    'capacity', room.capacity, 'discoverable', room.discoverable,
    'players', room.roster, 'observerCount', room.observer_count,
    'idlePrompt', room.status = 'waiting' and room.player_count > 0 and room.idle_at is null,
    'holdout', case when room.holdout_id is not null then
      json_build_object('playerId', room.holdout_id, 'removes', lobby.can_spare_a_player(room))
    end,
    'reservation', case when room.reserved_until is not null then lobby.reservation_view(room) end,
    'reactions', lobby.reactions_view(room, moment), 'match', game.document,
    'standings', case when is_member and room.status > 'playing' then match.standings(room.id) end,
    'nextRoomId', room.next_room_id
  );
end;
$$;

comment on function lobby.view is
'The allow-list of what a viewer may know. The server adds a player''s `invite`, which no table holds.
`game` is their view of the match, if the caller has it already.';
