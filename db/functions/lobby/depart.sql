create or replace function lobby.depart(
  room lobby.rooms, member lobby.members, reason lobby.departure, moment timestamptz
) returns lobby.rooms
language plpgsql volatile as $$
declare
  card constant json := room.roster[member.seat];
begin
  delete from lobby.members m where (m.room_id, m.profile_id) = (room.id, member.profile_id);
  if member.seat is null then
    room.observer_count := room.observer_count - 1;
    return lobby.publish_roster(room, 'observers', null, moment);
  end if;

  room.player_count := room.player_count - 1;
  room.ready_count := room.ready_count - member.ready::integer;
  room.roster := room.roster[:member.seat - 1] || room.roster[member.seat + 1:];
  update lobby.members m set seat = m.seat - 1 where m.room_id = room.id and m.seat > member.seat;
  perform lobby.reassign_observers(room, member.profile_id);
  room := lobby.publish_roster(room, reason::text, card, moment);

  if room.status = 'waiting' then
    -- Removing the holdout locks the roster, so that seat goes to nobody.
    if reason <> 'removed' then
      room := lobby.promote_oldest_observer(room, moment);
    end if;
    return lobby.on_activity(room, moment);
  elsif room.status = 'playing' and room.player_count = 0 then
    return lobby.close(room, moment);
  elsif room.status = 'playing' then
    return lobby.follow_match(room, match.on_departure(room.id, member.profile_id, room.deadline_at, moment), moment);
  elsif room.next_room_id is not null then
    perform lobby.stop_awaiting(room.next_room_id, member.profile_id, moment);
  end if;
  return room;
end;
$$;

comment on function lobby.depart is
'Removes a member and closes the gap. Before the countdown an observer takes the seat; after it, nobody does.';
