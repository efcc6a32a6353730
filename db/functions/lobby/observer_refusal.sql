create or replace function lobby.observer_refusal(room lobby.rooms, member lobby.members, profile uuid, inviter uuid)
returns core.reply
language plpgsql stable as $$
begin
  return case
    when room.status = 'closed' then lobby.explain_obstacle('closed')
    when member.seat is not null then core.refuse(409, 'CONFLICT', 'You are a player in this room.')
    when (lobby.member(room.id, inviter)).seat is null
      then core.refuse(403, 'NOT_AUTHORIZED', 'The player who invited you has left.')
    when lobby.obstacle(room, profile) is null then core.refuse(409, 'CONFLICT', 'This room has a seat for you.')
    when member.profile_id is null and room.observer_count >= (lobby.rules()).max_observers
      then core.refuse(409, 'ROOM_FULL', 'This room has all the observers that it can take.')
  end;
end;
$$;

comment on function lobby.observer_refusal is 'Why the holder of a link may not observe, or null if they may.';
