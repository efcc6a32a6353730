create or replace function lobby.follow(
  room lobby.rooms, member lobby.members, profile uuid, inviter uuid, moment timestamptz
) returns lobby.rooms
language plpgsql volatile as $$
begin
  if member.profile_id is null then
    return lobby.add_observer(room, profile, inviter, moment);
  end if;
  update lobby.members m set followed_id = inviter where (m.room_id, m.profile_id) = (room.id, profile);
  perform core.announce(room.id);
  return room;
end;
$$;

comment on function lobby.follow is
'Makes a profile the inviter''s observer. One who observes already keeps their place in the queue.';
