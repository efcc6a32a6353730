create or replace function core.apply_deadlines(horizon timestamptz) returns integer
language plpgsql volatile set lock_timeout = '1ms' set plan_cache_mode = force_generic_plan set enable_seqscan = off
as $$
declare
  deadline core.deadlines;
  next_due_at timestamptz;
  applied integer := 0;
begin
  -- PostgreSQL caches 64 subtransactions for each backend, and slows every snapshot beyond that.
  for deadline in
    select * from core.deadlines d where d.due_at <= horizon and d.retry_at <= clock_timestamp()
    order by d.due_at limit 60 for update skip locked
  loop
    begin
      execute format('select %s($1, $2)', deadline.handler::regproc) into next_due_at
      using deadline.aggregate_id, horizon;
      perform core.reschedule(deadline, next_due_at);
      applied := applied + 1;
    exception
      when lock_not_available then
        perform core.reschedule(deadline, deadline.due_at, clock_timestamp() + interval '50 ms');
      when others then
        raise warning '%(%) failed: % (%)', deadline.handler, deadline.aggregate_id, sqlerrm, sqlstate;
        perform core.reschedule(deadline, deadline.due_at, clock_timestamp() + interval '5 s');
    end;
  end loop;
  return applied;
end;
$$;

comment on function core.apply_deadlines is
'Wakes one batch of due aggregates. One that is locked or fails is tried again later, and holds up no other.';
