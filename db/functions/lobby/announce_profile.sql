create or replace function lobby.announce_profile(profile uuid) returns void
language plpgsql volatile as $$
declare
  room_id uuid;
  room lobby.rooms;
begin
  for room_id in select m.room_id from lobby.members m where m.profile_id = profile order by m.room_id loop
    room := lobby.lock(room_id);
    perform lobby.redraw_card(room_id, profile);
    if room.status <> 'closed' and (lobby.member(room_id, profile)).seat is not null then
      perform lobby.save(
        lobby.publish_roster(room, 'renamed', lobby.label_view(profile), room.updated_at), room.updated_at
      );
    end if;
  end loop;
end;
$$;

comment on function lobby.announce_profile is
'Shows a profile''s new alias or icon in its rooms. It locks them, so call it before locking the profile''s record.';
