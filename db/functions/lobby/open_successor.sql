create or replace function lobby.open_successor(source lobby.rooms, creator uuid, moment timestamptz)
returns lobby.rooms
language plpgsql volatile as $$
declare
  successor lobby.rooms := lobby.open_room(creator, source.capacity, source.discoverable, moment);
begin
  successor.reserved_until := moment + (lobby.rules()).reservation_time;
  successor.reserved_for := array(select s.profile_id from match.scores(source.id) s);
  successor.awaited := lobby.player_ids(source.id);
  perform lobby.save(successor, moment);

  source.next_room_id := successor.id;
  return lobby.publish(
    source, 'successor.opened', json_build_object('nextRoomId', successor.id, 'playerId', creator), moment
  );
end;
$$;

comment on function lobby.open_successor is
'Opens a finished room''s one successor, with its settings, and keeps it for its players. Returns the source.';
