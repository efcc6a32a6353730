create or replace function lobby.lock_oldest_open_room() returns lobby.rooms
language plpgsql volatile as $$
declare
  candidate uuid;
  room lobby.rooms;
begin
  -- One quick match at a time, or a crowd that finds no room would each open their own.
  perform pg_advisory_xact_lock(hashtextextended('lobby.quick_match', 0));
  loop
    select r.id into candidate from lobby.advertised_rooms('-infinity', core.nil()) r limit 1;
    exit when not found;
    room := lobby.lock(candidate);
    if lobby.obstacle(room, null) is null then
      return room;
    end if;
  end loop;
  return null;
end;
$$;

comment on function lobby.lock_oldest_open_room is
'Locks the oldest advertised room that still has a seat once it is up to date; null if none has.';
