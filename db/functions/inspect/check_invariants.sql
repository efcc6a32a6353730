create or replace function inspect.check_invariants() returns table (invariant text, subject uuid)
language sql stable security definer set search_path = pg_catalog, pg_temp as $$
  select * from inspect.check_deadlines()
  union all select * from inspect.check_events()
  union all select * from inspect.check_games()
  union all select * from inspect.check_ratings()
  union all select * from inspect.check_rematches()
  union all select * from inspect.check_rooms()
  union all select * from inspect.check_scores();
$$;

comment on function inspect.check_invariants is
'Each broken invariant among those that span rows, and so have no constraint, with the id that breaks it. No rows
means that all hold. It reads every game in one snapshot and locks nothing.';
