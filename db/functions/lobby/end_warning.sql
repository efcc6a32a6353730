create or replace function lobby.end_warning(room lobby.rooms, moment timestamptz) returns lobby.rooms
language plpgsql volatile as $$
declare
  holdout constant uuid := room.holdout_id;
begin
  room.holdout_id := null;
  room.deadline_at := null;
  if lobby.can_spare_a_player(room) then
    return lobby.depart(room, lobby.member(room.id, holdout), 'removed', moment);
  end if;
  return lobby.publish(room, 'holdout.spared', json_build_object('playerId', holdout), moment);
end;
$$;

comment on function lobby.end_warning is
'The holdout''s time is up. A room of two keeps them and waits; a larger one starts without them.';
