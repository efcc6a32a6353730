create or replace function lobby.drop_absent_member(room lobby.rooms, moment timestamptz) returns lobby.rooms
language plpgsql volatile as $$
declare
  quietest lobby.members;
begin
  -- Observers first, so that none is promoted at the moment of their own absence.
  select * into quietest from lobby.members m where m.room_id = room.id
  order by m.present_until, m.seat desc nulls first limit 1;
  if quietest.present_until <= moment then
    return lobby.depart(room, quietest, 'absent', moment);
  end if;
  room.absence_at := quietest.present_until;
  return room;
end;
$$;

comment on function lobby.drop_absent_member is
'Removes one member who has been silent too long, or finds out when the next one could be.';
