create or replace function api.next_deadline_in() returns bigint
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
begin
  return core.ms((select min(d.due_at) from core.deadlines d) - core.now());
end;
$$;

comment on function api.next_deadline_in is 'Milliseconds until the sweep has work, or null if nothing is scheduled.';
