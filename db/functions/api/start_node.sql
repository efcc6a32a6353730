create or replace function api.start_node(release_id integer) returns integer
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp
-- Behind a stalled commit, each attempt that the node gave up on would otherwise keep its connection.
set lock_timeout = '5s' as $$
declare
  node_id integer;
begin
  perform pg_advisory_xact_lock(core.node_lock_class(), 0);
  perform core.stop_node(lost) from core.lost_nodes() lost;
  if core.last_renewal() is not null and not exists (select from core.nodes n where n.stopped_at is null) then
    perform core.record_incident('outage', core.last_renewal(), null);
  end if;

  insert into core.nodes (release_id, started_at, seen_at, lease_ends_at)
  values (release_id, core.now(), core.now(), clock_timestamp() + core.lease())
  returning id into node_id;
  perform pg_advisory_lock(core.node_lock_class(), node_id);
  perform core.forget_old_nodes();
  return node_id;
end;
$$;

comment on function api.start_node is
'Makes the calling session a node, and ends the outage if no other was alive. It needs a direct connection.';
