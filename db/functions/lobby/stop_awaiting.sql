create or replace function lobby.stop_awaiting(successor_id uuid, player uuid, left_at timestamptz) returns void
language plpgsql volatile as $$
declare
  room lobby.rooms;
  moment timestamptz;
begin
  select * into room from lobby.rooms r where r.id = successor_id for no key update;
  room := lobby.catch_up(room, left_at);
  moment := greatest(left_at, room.updated_at);

  if player = any(room.awaited) then
    room.awaited := nullif(array_remove(room.awaited, player), '{}');
    room := lobby.publish_roster(room, 'declined', lobby.label_view(player), moment);
    if room.player_count > 0 then
      room := lobby.check_readiness(room, moment);
    end if;
    perform lobby.save(room, moment);
  end if;
end;
$$;

comment on function lobby.stop_awaiting is
'A player has left the finished room, so its successor need not wait for them.';
