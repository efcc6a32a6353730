create or replace function lobby.add_observer(room lobby.rooms, profile uuid, followed uuid, moment timestamptz)
returns lobby.rooms
language plpgsql volatile as $$
begin
  room.observer_count := room.observer_count + 1;
  return lobby.publish_roster(lobby.admit(room, profile, null, followed, moment), 'observers', null, moment);
end;
$$;

comment on function lobby.add_observer is 'Adds an observer, which takes no seat and disturbs no timer.';
