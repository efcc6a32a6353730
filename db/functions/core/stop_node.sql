create or replace function core.stop_node(node_id integer) returns void
language plpgsql volatile as $$
declare
  last_renewal timestamptz;
begin
  perform pg_advisory_xact_lock(core.node_lock_class(), 0);
  update core.nodes n set stopped_at = core.now() where n.id = node_id and n.stopped_at is null
  returning n.seen_at into last_renewal;
  if found then
    perform core.record_incident('node_stopped', last_renewal, node_id);
  end if;
end;
$$;

comment on function core.stop_node is 'Records, once, that a node has stopped.';
