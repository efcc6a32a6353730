create or replace function lobby.admit(room lobby.rooms, profile uuid, seat integer, followed uuid, moment timestamptz)
returns lobby.rooms
language plpgsql volatile as $$
declare
  present_until constant timestamptz := moment + (lobby.rules()).absence_time;
begin
  insert into lobby.members (room_id, profile_id, seat, followed_id, arrived_at, arrival_event, present_until)
  values (room.id, profile, seat, followed, moment, room.last_event, present_until);
  room.absence_at := least(room.absence_at, present_until);
  return room;
end;
$$;

comment on function lobby.admit is 'Adds a member, and starts watching for their absence.';
