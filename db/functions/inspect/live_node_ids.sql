create or replace function inspect.live_node_ids() returns setof integer
language sql volatile security definer set search_path = pg_catalog, pg_temp as $$
  select n.id from core.live_nodes() n;
$$;

comment on function inspect.live_node_ids is 'The nodes that are alive at this moment.';
