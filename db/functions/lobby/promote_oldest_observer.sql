create or replace function lobby.promote_oldest_observer(room lobby.rooms, moment timestamptz) returns lobby.rooms
language plpgsql volatile as $$
declare
  oldest lobby.members;
begin
  select * into oldest from lobby.members m
  where m.room_id = room.id and m.seat is null and lobby.obstacle(room, m.profile_id) is null
  order by m.arrived_at, m.profile_id limit 1;
  if not found then
    return room;
  end if;
  return lobby.seat(room, oldest, oldest.profile_id, moment);
end;
$$;

comment on function lobby.promote_oldest_observer is
'Gives a seat that has come free to the observer who arrived first, or on a tie has the lowest id.';
