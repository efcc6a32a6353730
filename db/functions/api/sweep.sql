create or replace function api.sweep(node_id integer default null) returns integer
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp
set jit = off set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
declare
  batch constant integer := 1000;
  horizon timestamptz := core.now();
  done integer;
begin
  -- Only a live node knows that the service is there now. Anyone else may go as far as the last renewal.
  if not exists (select from core.live_nodes() n where n.id = node_id) then
    horizon := least(horizon, core.last_renewal());
  end if;
  perform core.stop_node(lost) from core.lost_nodes() lost;

  done := core.apply_deadlines(horizon);
  done := done + core.purge(batch);
  done := done + identity.purge(batch);
  done := done + chess.purge(batch);
  done := done + challenge.purge(batch);
  done := done + lobby.purge(batch);
  done := done + match.purge(batch);
  done := done + content.purge(batch);
  return done;
end;
$$;

comment on function api.sweep is
'One batch of due deadlines, recovery and retention; returns how much it did. Nodes call it, and pg_cron may.
No result depends on it: a request applies whatever is overdue on its own aggregate.';
