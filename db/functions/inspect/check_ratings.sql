create or replace function inspect.check_ratings() returns table (invariant text, subject uuid)
language sql stable security definer set search_path = pg_catalog, pg_temp as $$
  select 'a game has a rating change exactly when it was rated and played out', g.id
  from chess.games g left join chess.rating_changes c on c.game_id = g.id
  where (g.rated and coalesce(g.termination <> 'Aborted', false)) <> (c.game_id is not null)

  union all
  select 'a rating counts each rated game once', account_id
  from chess.ratings r
  full join (
    select s.account_id, chess.category_of(g.time_control) as category,
      count(*) filter (where g.winner = s.seat) as wins, count(*) filter (where g.winner is null) as draws,
      count(*) filter (where g.winner <> s.seat) as losses
    from chess.games g join chess.seats s on s.game_id = g.id
    where g.rated and g.termination <> 'Aborted'
    group by s.account_id, category
  ) played using (account_id, category)
  where (r.wins, r.draws, r.losses) is distinct from (played.wins, played.draws, played.losses);
$$;

comment on function inspect.check_ratings is 'The part of check_invariants for ratings.';
