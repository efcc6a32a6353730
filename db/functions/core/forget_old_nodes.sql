create or replace function core.forget_old_nodes() returns void
language sql volatile as $$
  delete from core.incidents i where i.ended_at < core.now() - interval '30 days';
  delete from core.nodes n where n.stopped_at < core.now() - interval '30 days';
  delete from core.releases r
  where r.id < (select max(newer.id) from core.releases newer)
    and not exists (select from core.nodes n where n.release_id = r.id);
$$;

comment on function core.forget_old_nodes is
'Keeps 30 days of nodes, their incidents and their releases. These only grow when a node joins, so joining calls it.';
