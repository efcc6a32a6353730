create or replace function lobby.warn_holdout(room lobby.rooms, moment timestamptz) returns lobby.rooms
language plpgsql volatile as $$
declare
  holdout constant uuid := (
    select m.profile_id from lobby.members m where m.room_id = room.id and m.seat is not null and not m.ready
  );
begin
  if holdout = room.holdout_id then
    return room;
  end if;
  room.holdout_id := holdout;
  room.deadline_at := moment + (lobby.rules()).holdout_time;
  return lobby.publish(room, 'holdout.warned', json_build_object('playerId', holdout), moment);
end;
$$;

comment on function lobby.warn_holdout is
'Warns the one unready player. A warning that is running already keeps its deadline.';
