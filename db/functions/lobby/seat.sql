create or replace function lobby.seat(room lobby.rooms, member lobby.members, profile uuid, moment timestamptz)
returns lobby.rooms
language plpgsql volatile as $$
declare
  new_card constant json := lobby.card(profile, false, 0);
begin
  room.player_count := room.player_count + 1;
  room.roster := room.roster || new_card;
  room.awaited := nullif(array_remove(room.awaited, profile), '{}');

  if member.profile_id is null then
    room := lobby.admit(room, profile, room.player_count, null, moment);
  else
    room.observer_count := room.observer_count - 1;
    update lobby.members m set seat = room.player_count, followed_id = null
    where (m.room_id, m.profile_id) = (room.id, profile);
  end if;
  if room.player_count = 1 then
    perform lobby.reassign_observers(room, null);
  end if;

  return lobby.publish_roster(
    room, case when member.profile_id is null then 'joined' else 'promoted' end, new_card, moment
  );
end;
$$;

comment on function lobby.seat is
'Gives the next seat to a newcomer or an observer. The caller has checked lobby.obstacle.';
