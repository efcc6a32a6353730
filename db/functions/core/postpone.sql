create or replace function core.postpone(aggregate_id uuid, handler text, error_code text, message text) returns void
language plpgsql volatile as $$
declare
  was_locked constant boolean := error_code = '55P03';
begin
  if not was_locked then
    raise warning '%(%) failed: % (%)', handler, aggregate_id, message, error_code;
  end if;
  update core.deadlines d
  set retry_at = clock_timestamp() + case when was_locked then interval '50 ms' else interval '5 s' end
  where (d.aggregate_id, d.handler) = (postpone.aggregate_id, postpone.handler);
end;
$$;

comment on function core.postpone is
'Holds back the deadline of an aggregate that was locked, or whose handler failed.';
