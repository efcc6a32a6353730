create or replace function core.reschedule(aggregate_id uuid, handler text, due_at timestamptz) returns void
language plpgsql volatile as $$
begin
  if due_at is null then
    delete from core.deadlines d where (d.aggregate_id, d.handler) = (reschedule.aggregate_id, reschedule.handler);
  else
    update core.deadlines d set due_at = reschedule.due_at, retry_at = '-infinity'
    where (d.aggregate_id, d.handler) = (reschedule.aggregate_id, reschedule.handler);
  end if;
end;
$$;

comment on function core.reschedule is 'Moves a deadline that the sweep holds, or drops it if nothing more is due.';
