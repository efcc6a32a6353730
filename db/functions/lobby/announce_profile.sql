create or replace function lobby.announce_profile(profile uuid) returns void
language plpgsql volatile as $$
declare
  room_id uuid;
  room lobby.rooms;
  member lobby.members;
begin
  for room_id in select m.room_id from lobby.members m where m.profile_id = profile order by m.room_id loop
    room := lobby.lock(room_id);
    member := lobby.member(room_id, profile);
    continue when member.seat is null;

    room := lobby.redraw_card(
      room, member, coalesce((select s.points from match.scores(room_id) s where s.profile_id = profile), 0)
    );
    if room.status <> 'closed' then
      room := lobby.publish_roster(room, 'renamed', lobby.label_view(profile), room.updated_at);
    end if;
    perform lobby.save(room, room.updated_at);
  end loop;
end;
$$;

comment on function lobby.announce_profile is
'Shows a profile''s new alias or icon in its rooms. It locks them, so call it before locking the profile''s record.';
