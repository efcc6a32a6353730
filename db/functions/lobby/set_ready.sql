create or replace function lobby.set_ready(room lobby.rooms, player lobby.members, is_ready boolean, moment timestamptz)
returns lobby.rooms
language plpgsql volatile as $$
begin
  if player.ready = is_ready then
    return room;
  end if;
  update lobby.members m set ready = is_ready where (m.room_id, m.profile_id) = (room.id, player.profile_id);
  player.ready := is_ready;
  room := lobby.redraw_card(room, player, 0);
  room.ready_count := room.ready_count + case when is_ready then 1 else -1 end;
  room := lobby.publish(
    room, 'readiness.changed', json_build_object('playerId', player.profile_id, 'ready', is_ready), moment
  );
  return lobby.on_activity(room, moment);
end;
$$;

comment on function lobby.set_ready is 'Changes a player''s readiness. Saying the same again restarts no timer.';
