create or replace function api.service_status(out live_nodes bigint, out overdue_deadlines bigint)
language sql volatile security definer set search_path = pg_catalog, pg_temp as $$
  select
    (select count(*) from core.live_nodes()),
    (select count(*) from core.deadlines d where d.due_at <= (select core.now()) - interval '10 s');
$$;

comment on function api.service_status is
'For `revanche doctor`: how many nodes are alive, and how many deadlines the sweep is ten seconds late for.';
