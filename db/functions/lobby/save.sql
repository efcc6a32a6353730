create or replace function lobby.save(room lobby.rooms, moment timestamptz) returns lobby.rooms
language plpgsql volatile as $$
declare
  due constant timestamptz := lobby.next_due(room);
begin
  if due < coalesce(room.due_at, 'infinity') then
    perform core.schedule(room.id, 'lobby.wake', due);
  end if;
  room.due_at := due;
  room.updated_at := greatest(room.updated_at, moment);

  update lobby.rooms r set
    updated_at = room.updated_at, closed_at = room.closed_at, status = room.status,
    advertised = room.discoverable and lobby.obstacle(room, null) is null,
    version = room.version, last_event = room.last_event,
    player_count = room.player_count, ready_count = room.ready_count, observer_count = room.observer_count,
    holdout_id = room.holdout_id, reacted_at = room.reacted_at,
    next_room_id = room.next_room_id, reserved_for = room.reserved_for, awaited = room.awaited,
    deadline_at = room.deadline_at, reserved_until = room.reserved_until, idle_at = room.idle_at,
    absence_at = room.absence_at, due_at = room.due_at, incident_seen = room.incident_seen, roster = room.roster
  where r.id = room.id;
  return room;
end;
$$;

comment on function lobby.save is
'Writes a locked room and schedules its next timer. Transitions pass the row along, and it is written once.';
