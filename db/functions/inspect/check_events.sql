create or replace function inspect.check_events() returns table (invariant text, subject uuid)
language sql stable security definer set search_path = pg_catalog, pg_temp as $$
  select 'an aggregate''s events run without a gap up to its version', owner.id
  from (
    select g.id, g.version from chess.games g
    union all select r.id, r.last_event from lobby.rooms r
  ) owner (id, last_event)
  join core.events e on e.aggregate_id = owner.id
  group by owner.id, owner.last_event
  -- Retention may be part of the way through older ones.
  having min(e.created_at) > core.now() - interval '1 day'
    and (max(e.sequence), count(*)) <> (owner.last_event, max(e.sequence) - min(e.sequence) + 1);
$$;

comment on function inspect.check_events is 'The part of check_invariants for the outbox.';
