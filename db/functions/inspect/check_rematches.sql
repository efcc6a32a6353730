create or replace function inspect.check_rematches() returns table (invariant text, subject uuid)
language sql stable security definer set search_path = pg_catalog, pg_temp as $$
  select 'an offer has a successor exactly when it is matched', o.source_id
  from rematch.offers o left join rematch.successors s using (source_id)
  where (o.phase = 'matched') <> (s.game_id is not null)

  union all
  select 'only a game that was played out has an offer', g.id
  from rematch.offers o join chess.games g on g.id = o.source_id
  where g.phase <> 'ended' or g.termination = 'Aborted'

  union all
  select 'a game has a source exactly when it is a rematch', g.id
  from chess.games g left join rematch.successors s on s.game_id = g.id
  where (g.origin = 'rematch') <> (s.source_id is not null)

  union all
  select 'a rematch keeps the conditions of its first game', s.game_id
  from rematch.successors s join chess.games g on g.id = s.game_id join chess.games root on root.id = s.root_id
  where g.time_control <> root.time_control or g.rated <> root.rated

  union all
  select 'a rematch seats the two who agreed to it', s.game_id
  from rematch.successors s join rematch.offers o using (source_id)
  where chess.holder(s.game_id, s.white_plays) is distinct from o.white
    or chess.holder(s.game_id, chess.opponent(s.white_plays)) is distinct from o.black;
$$;

comment on function inspect.check_rematches is 'The part of check_invariants for rematches.';
