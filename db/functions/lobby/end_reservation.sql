create or replace function lobby.end_reservation(room lobby.rooms, moment timestamptz) returns lobby.rooms
language plpgsql volatile as $$
declare
  was_held_back constant boolean := room.awaited is not null and room.player_count > 0;
begin
  room.reserved_until := null;
  room.reserved_for := null;
  room.awaited := null;
  room := lobby.publish(room, 'reservation.ended', '{}', moment);
  return case when was_held_back then lobby.check_readiness(room, moment) else room end;
end;
$$;

comment on function lobby.end_reservation is 'The successor becomes a room like any other.';
