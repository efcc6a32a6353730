create or replace function core.reschedule(
  deadline core.deadlines, due_at timestamptz, retry_at timestamptz default '-infinity'
) returns void
language plpgsql volatile as $$
begin
  if due_at is null then
    delete from core.deadlines d where (d.aggregate_id, d.handler) = (deadline.aggregate_id, deadline.handler);
  else
    update core.deadlines d set due_at = reschedule.due_at, retry_at = reschedule.retry_at
    where (d.aggregate_id, d.handler) = (deadline.aggregate_id, deadline.handler);
  end if;
end;
$$;

comment on function core.reschedule is 'Moves a deadline that the sweep holds, or drops it if nothing more is due.';
