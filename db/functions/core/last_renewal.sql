create or replace function core.last_renewal() returns timestamptz
language sql stable as $$
  select max(n.seen_at) from core.nodes n;
$$;

comment on function core.last_renewal is 'The last moment at which some node is known to have been alive.';
