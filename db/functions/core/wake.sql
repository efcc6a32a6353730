create or replace function core.wake(handler text, aggregate_ids uuid [], horizon timestamptz) returns integer
language plpgsql volatile as $$
begin
  -- Each is rescheduled before the next is woken, whose handler may bring it forward again.
  execute format('select core.reschedule(id, $1, %s(id, $3)) from unnest($2) id', handler::regproc)
  using handler, aggregate_ids, horizon;
  return cardinality(aggregate_ids);
exception when others then
  if cardinality(aggregate_ids) > 1 then
    return (select sum(core.wake(handler, array[id], horizon)) from unnest(aggregate_ids) id);
  end if;
  perform core.postpone(aggregate_ids[1], handler, sqlstate, sqlerrm);
  return 0;
end;
$$;

comment on function core.wake is
'Calls a handler for the deadlines that the sweep holds. If one aggregate is locked or fails, each is tried alone, so
that it holds up no other.';
