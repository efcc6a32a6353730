create or replace function inspect.check_rooms() returns table (invariant text, subject uuid)
language sql stable security definer set search_path = pg_catalog, pg_temp as $$
  with counted as (
    select r.id, r.player_count, r.ready_count, r.observer_count,
      count(m.seat) as players, coalesce(max(m.seat), 0) as last_seat,
      count(*) filter (where m.ready) as ready, count(m.profile_id) - count(m.seat) as observers
    from lobby.rooms r left join lobby.members m on m.room_id = r.id
    group by r.id
  )
  select 'a room counts its members rightly', c.id from counted c
  where (c.player_count, c.ready_count, c.observer_count) <> (c.players, c.ready, c.observers)

  union all
  select 'seats run from 1 without a gap', c.id from counted c where c.last_seat <> c.players

  union all
  select 'a room that plays or has finished has a match', r.id
  from lobby.rooms r left join match.matches m on m.room_id = r.id
  where r.status in ('playing', 'finished') and m.room_id is null;
$$;

comment on function inspect.check_rooms is 'The part of check_invariants for Wordpairs rooms.';
