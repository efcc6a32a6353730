create or replace function lobby.bring_observers(successor lobby.rooms, source_id uuid, player uuid, moment timestamptz)
returns lobby.rooms
language plpgsql volatile as $$
declare
  follower uuid;
begin
  for follower in
    select m.profile_id from lobby.members m
    where m.room_id = source_id and m.followed_id = player
      and (lobby.member(successor.id, m.profile_id)).profile_id is null
    order by m.arrived_at, m.profile_id limit (lobby.rules()).max_observers - successor.observer_count
  loop
    successor := lobby.add_observer(successor, follower, player, moment);
    -- Their view of the source now says that they are in the next room.
    perform core.announce(source_id);
  end loop;
  return successor;
end;
$$;

comment on function lobby.bring_observers is 'A player''s observers follow them into the successor.';
