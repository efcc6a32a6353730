create or replace function inspect.check_deadlines() returns table (invariant text, subject uuid)
language sql stable security definer set search_path = pg_catalog, pg_temp as $$
  select 'the sweep wakes an aggregate by its deadline', awaited.id
  from (
    select g.id, 'chess.wake', g.due_at from chess.games g
    union all select o.source_id, 'rematch.wake', o.deadline_at from rematch.offers o
    union all select c.id, 'challenge.wake', c.deadline_at from challenge.challenges c where c.phase = 'offered'
    union all select r.id, 'lobby.wake', r.due_at from lobby.rooms r
  ) awaited (id, handler, due_at)
  where awaited.due_at is not null and not exists (
    select from core.deadlines d
    where (d.aggregate_id, d.handler) = (awaited.id, awaited.handler) and d.due_at <= awaited.due_at
  );
$$;

comment on function inspect.check_deadlines is 'The part of check_invariants for what the sweep is to wake.';
