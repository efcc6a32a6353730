create or replace function core.schedule(aggregate_id uuid, handler text, due_at timestamptz) returns void
language plpgsql volatile as $$
begin
  -- Most commands push a deadline back. An early wake-up is harmless, so those write nothing.
  if due_at is not null and not exists (
    select from core.deadlines d
    where (d.aggregate_id, d.handler) = (schedule.aggregate_id, schedule.handler) and d.due_at <= schedule.due_at
  ) then
    insert into core.deadlines (aggregate_id, handler, due_at) values (aggregate_id, handler, due_at)
    on conflict on constraint deadlines_pkey do update set due_at = excluded.due_at;
  end if;
end;
$$;

comment on function core.schedule is
'Has the sweep call handler(aggregate_id uuid, horizon timestamptz) by due_at. Call it under the aggregate''s lock.
The handler locks the aggregate, applies its unseen incidents and what is due by the horizon (never by core.now()),
and returns its next deadline, or null. An incident wakes every scheduled aggregate.';
