-- Holds the ledger $1, as it stood at $2, against the database. Each row is a broken promise.
with told as materialized (
  select f ->> 0 as kind, f -> 1 as fact, (f -> 1 ->> 'id')::uuid as id from jsonb_array_elements($1::jsonb) f
),

broken (promise, evidence) as (
  select 'a turn was lost or changed', fact::text from told
  left join chess.turns t on t.game_id = told.id and t.roll_number = (fact ->> 'roll')::integer
  where kind = 'turn' and (to_jsonb(t.moves), t.fen_after) is distinct from (fact -> 'moves', fact ->> 'fenAfter')

  union all
  select 'a result was lost or changed', fact::text from told left join chess.games g on g.id = told.id
  where kind = 'result' and (g.ended_at is null or chess.over_json(g)::jsonb <> fact -> 'over')

  union all
  select 'a second result', e.aggregate_id::text from core.events e
  where e.kind = 'GameEnded' group by e.aggregate_id having count(*) > 1

  union all
  select 'somebody was forfeited', g.id || ' by ' || g.termination from chess.games g
  where g.termination in ('Timeout', 'Resign') and g.ended_at < $2 and not exists (
    select from told where kind = 'resignation' and told.id = g.id
      and g.termination = 'Resign' and fact ->> 'seat' = chess.opponent(g.winner)::text
  )

  union all
  select 'an acknowledged command was lost', fact::text from told
  where kind = 'acknowledged' and not exists (select from core.receipts r where r.command_id = told.id)

  union all
  select 'a retry got another answer', fact::text from told where kind = 'changed replay'

  union all
  select 'a closed offer was taken back', fact::text from told left join rematch.offers o on o.source_id = told.id
  where kind = 'closed' and o.phase is distinct from 'closed'

  union all
  select 'a successor was taken back', fact::text from told
  where kind = 'successor' and not exists (
    select from rematch.successors s where s.source_id = told.id and s.game_id = (fact ->> 'next')::uuid
      and fact ->> 'whitePlays' = s.white_plays::text
  )

  union all
  select 'a second successor', s.source_id::text from rematch.successors s group by s.source_id having count(*) > 1

  union all
  select 'a second successor, without a link', g.id::text from chess.games g
  where g.origin = 'rematch' and not exists (select from rematch.successors s where s.game_id = g.id)

  union all
  select 'a game answered 404', fact::text from told where kind = 'missing'

  union all
  select 'a rating change was lost or changed', fact::text from told
  left join chess.rating_changes c on c.game_id = told.id
  where kind = 'rated' and coalesce(abs(c.white_after - (fact ->> 'whiteAfter')::float8) > 0.51, true)

  union all
  select 'ratings count other games than were played', coalesce(played.account_id, r.account_id)::text
  from (
    select s.account_id, count(*) as games from chess.games g join chess.seats s on s.game_id = g.id
    where g.rated and g.termination <> 'Aborted' group by s.account_id
  ) played
  full join chess.ratings r on r.account_id = played.account_id
  where played.games is distinct from r.wins + r.draws + r.losses

  union all
  select 'a score was lost or changed', fact::text from told
  left join match.solves s
    on (s.room_id, s.round, s.profile_id) = (told.id, (fact ->> 'round')::integer, (fact ->> 'player')::uuid)
  where kind = 'solve' and s.points is distinct from (fact ->> 'points')::integer

  union all
  select 'a score was doubled', p.room_id::text from match.players p
  where p.points <> (
    select coalesce(sum(s.points), 0) from match.solves s where (s.room_id, s.profile_id) = (p.room_id, p.profile_id)
  )

  union all
  select 'standings were taken back', fact::text from told
  left join match.players p on (p.room_id, p.profile_id) = (told.id, (fact ->> 'player')::uuid)
  where kind = 'standings' and (p.rank, p.points) is distinct from ((fact ->> 'rank')::int, (fact ->> 'points')::int)

  union all
  select 'a second next room', fact::text from told left join lobby.rooms r on r.id = told.id
  where kind = 'next room' and r.next_room_id is distinct from (fact ->> 'next')::uuid

  union all
  select 'a player was dropped from a match', p.room_id::text from match.players p where p.has_left and p.rank is null

  union all
  select i.invariant, i.subject::text from inspect.check_invariants() i
)

select promise || ': ' || evidence from broken;
