create or replace function lobby.publish_roster(room lobby.rooms, change text, player json, moment timestamptz)
returns lobby.rooms
language plpgsql volatile as $$
begin
  return lobby.publish(room, 'roster.changed', json_build_object(
    'change', change, 'player', player, 'playerCount', room.player_count, 'observerCount', room.observer_count
  ), moment);
end;
$$;

comment on function lobby.publish_roster is
'Tells the room that a player came or went. Observers are only counted, so for them the player is null.';
