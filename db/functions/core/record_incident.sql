create or replace function core.record_incident(kind core.incident_kind, began_at timestamptz, node_id integer)
returns void
language sql volatile as $$
  insert into core.incidents (kind, node_id, began_at, ended_at) values (kind, node_id, began_at, core.now());

  update core.deadlines d set due_at = began_at
  where (d.aggregate_id, d.handler) in (
    select later.aggregate_id, later.handler from core.deadlines later
    where later.due_at > began_at for update skip locked
  );
$$;

comment on function core.record_incident is
'Records a stop or an outage, and has the sweep take it to every live aggregate. Call it under the nodes'' lock.';
