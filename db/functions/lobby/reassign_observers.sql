create or replace function lobby.reassign_observers(room lobby.rooms, leaver uuid) returns void
language plpgsql volatile as $$
begin
  if room.observer_count > 0 then
    update lobby.members m set followed_id = (lobby.player_ids(room.id))[1]
    where m.room_id = room.id and m.seat is null and m.followed_id is not distinct from leaver;
  end if;
end;
$$;

comment on function lobby.reassign_observers is
'Those who followed the leaver, or for null those who had nobody, now follow the first player.';
