create or replace function inspect.check_games() returns table (invariant text, subject uuid)
language sql stable security definer set search_path = pg_catalog, pg_temp as $$
  select 'a game has two seats', g.id
  from chess.games g left join chess.seats s on s.game_id = g.id
  group by g.id having count(s.seat) <> 2

  union all
  select 'a game has one turn for each past roll', g.id
  from chess.games g left join chess.turns t on t.game_id = g.id
  group by g.id
  having (count(t.roll_number), coalesce(max(t.roll_number) + 1, 0)) <> (g.roll_number, g.roll_number)

  union all
  select 'a game stands where its last turn left it', g.id
  from chess.games g left join chess.turns t on (t.game_id, t.roll_number) = (g.id, g.roll_number - 1)
  where g.fen <> coalesce(t.fen_after, chess.start_position())

  union all
  select distinct 'an ended game holds no socket', g.id
  from chess.games g join chess.sockets s on s.game_id = g.id
  where g.phase = 'ended';
$$;

comment on function inspect.check_games is 'The part of check_invariants for Dice Chess.';
