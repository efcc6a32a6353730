create or replace function core.apply_deadlines(horizon timestamptz) returns integer
language plpgsql volatile set lock_timeout = '1ms' as $$
declare
  kind record;
  applied integer := 0;
begin
  -- Each may need a subtransaction. PostgreSQL caches 64 for a backend, and slows every snapshot beyond that.
  for kind in
    select due.handler, array_agg(due.aggregate_id order by due.due_at) as aggregate_ids
    from (
      select * from core.deadlines d
      where d.due_at <= horizon and d.retry_at <= clock_timestamp() order by d.due_at limit 60 for update skip locked
    ) due
    group by due.handler
  loop
    applied := applied + core.wake(kind.handler, kind.aggregate_ids, horizon);
  end loop;
  return applied;
end;
$$;

comment on function core.apply_deadlines is 'Wakes one batch of due aggregates, and counts them.';
