-- The names of the invariants that do not hold, as an array.
with rooms as (
  select r.*, m.players, m.last_seat, m.ready, m.observers
  from lobby.rooms r
  cross join lateral (
    select count(seat) as players, coalesce(max(seat), 0) as last_seat, count(*) filter (where ready) as ready,
      count(*) - count(seat) as observers
    from lobby.members where room_id = r.id
  ) m
),

checks (name, broken) as (
  values
  ('seats are dense and within capacity', exists (select from rooms where last_seat <> players or players > capacity)),
  ('counts are right', exists (
    select from rooms where (player_count, ready_count, observer_count) <> (players, ready, observers)
  )),
  ('an observer follows a player if there is one', exists (
    select from lobby.members m join rooms r on r.id = m.room_id
    where m.seat is null and r.players > 0 and (lobby.member(r.id, m.followed_id)).seat is null
  )),
  ('there is a card for each seat and no other', exists (select from rooms where cardinality(roster) <> players)),
  ('the scorecard shows the solves of the latest round', exists (
    select from match.matches m where array(select c ->> 'playerId' from unnest(m.scorecard) c) <> array(
      select s.profile_id::text from match.solves s where (s.room_id, s.round) = (m.room_id, m.round) order by s.place
    )
  )),
  ('a card shows its player as they are', exists (
    select from lobby.members m join lobby.rooms r on r.id = m.room_id
    left join match.players p using (room_id, profile_id)
    where m.seat is not null
      and r.roster[m.seat]::text is distinct from lobby.card(m.profile_id, m.ready, coalesce(p.points, 0))::text
  )),
  ('a room that is all ready does not wait', exists (
    select from rooms where status = 'waiting' and players >= 2 and ready = players and awaited is null
  )),
  ('a locked roster is all ready', exists (
    select from rooms where status in ('countdown', 'playing', 'finished') and ready <> players
  )),
  ('a holdout is the one unready player', exists (
    select from rooms r
    where holdout_id is not null and (ready <> players - 1 or (lobby.member(r.id, holdout_id)).ready is not false)
  )),
  ('a reserved room seats only the old roster', exists (
    select from lobby.members m join rooms r on r.id = m.room_id
    where m.seat is not null and m.profile_id <> all(r.reserved_for)
  )),
  ('only open discoverable rooms are advertised', exists (
    select from rooms
    where advertised <> (discoverable and status = 'waiting' and players < capacity and reserved_until is null)
  )),
  ('the sweep will wake every live room in time', exists (
    select from rooms r
    where status <> 'closed'
      and not exists (select from core.deadlines d where d.aggregate_id = r.id and d.due_at <= r.due_at)
  )),
  ('the players of a match are its frozen roster', exists (
    select from rooms r
    where status = 'playing' and lobby.player_ids(r.id) <> array(
      select p.profile_id from match.players p where p.room_id = r.id and not p.has_left order by p.seat
    )
  )),
  ('points are the sum of the solves', exists (
    select from match.players p
    where p.points <> (
      select coalesce(sum(('{5, 3, 2, 1}'::integer [])[s.stage]), 0) from match.solves s
      where (s.room_id, s.profile_id) = (p.room_id, p.profile_id)
    )
  )),
  ('an open stage waits for exactly those who may answer', exists (
    select from match.matches m join rooms r on r.id = m.room_id
    where r.status = 'playing' and m.phase = 'answering' and (m.waiting_for = 0 or m.waiting_for <> (
      select count(*) from match.unsolved(m.room_id) p where m.stage <> all(p.missed_stages)
    ))
  )),
  ('a match has its rounds, each with another pair', exists (
    select from match.matches m
    where m.round > 8 or m.round <> (select count(distinct r.pair_id) from match.rounds r where r.room_id = m.room_id)
  )),
  ('lifetime totals count each finished match once', exists (
    select p.profile_id, count(*), count(*) filter (where p.rank = 1 and p.points > 0), sum(p.points)
    from match.players p where p.rank is not null group by p.profile_id
    except
    select r.profile_id, r.matches, r.wins, r.points from match.records r
  )),
  ('events have no gaps, and each version has one', exists (
    select from rooms r
    where (r.last_event, r.version) <> (
      select count(*), count(*) filter (where e.kind not in ('hint.shown', 'reaction.shown', 'timers.resumed'))
      from core.events e where e.aggregate_id = r.id
    )
  ))
)

select array(select name from checks where broken);
