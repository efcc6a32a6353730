create or replace function api.stop_node(node_id integer) returns void
language sql volatile security definer set search_path = pg_catalog, pg_temp as $$
  select api.renew_lease(node_id);
  select core.stop_node(node_id);
$$;

comment on function api.stop_node is 'A clean stop: the node was alive until now.';
