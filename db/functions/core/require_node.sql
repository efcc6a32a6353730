create or replace function core.require_node(node_id integer) returns void
language plpgsql volatile as $$
begin
  if not exists (select from core.nodes n where n.id = node_id and n.stopped_at is null) then
    raise exception 'node % has stopped', node_id using errcode = 'cannot_connect_now';
  end if;
end;
$$;

comment on function core.require_node is 'Fails a call that has outlived the node that made it.';
