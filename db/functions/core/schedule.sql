create or replace function core.schedule(aggregate_id uuid, handler text, due_at timestamptz) returns void
language plpgsql volatile as $$
begin
  insert into core.deadlines as d (aggregate_id, handler, due_at) values (aggregate_id, handler, due_at)
  on conflict on constraint deadlines_pkey do update set due_at = excluded.due_at where excluded.due_at < d.due_at;
end;
$$;

comment on function core.schedule is
'Has the sweep call handler(aggregate_id uuid, horizon timestamptz) by due_at. Call it under the aggregate''s lock.
An early wake-up is harmless, so a command that pushes a deadline back need not call it.
The handler locks the aggregate, applies its unseen incidents and what is due by the horizon (never by core.now()),
and returns its next deadline, or null. An incident wakes every scheduled aggregate.';
