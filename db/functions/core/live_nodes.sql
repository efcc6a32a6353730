create or replace function core.live_nodes() returns setof core.nodes
language plpgsql volatile as $$
begin
  return query
  select * from core.nodes n
  where n.stopped_at is null and n.lease_ends_at > clock_timestamp() and n.id::oid in (
    select l.objid from pg_locks l
    where l.locktype = 'advisory' and l.granted and (l.classid, l.objsubid) = (core.node_lock_class()::oid, 2)
      and l.database = (select d.oid from pg_database d where d.datname = current_database())
  );
end;
$$;

comment on function core.live_nodes is 'The nodes that hold both their session lock and a lease.';
