create or replace function core.purge(batch integer) returns integer
language plpgsql volatile as $$
declare
  moment constant timestamptz := core.now();
  receipts integer;
  events integer;
begin
  delete from core.receipts where ctid = any(array(
    select r.ctid from core.receipts r where r.expires_at <= moment
    order by r.expires_at limit batch for update skip locked
  ));
  get diagnostics receipts = row_count;

  delete from core.events where ctid = any(array(
    select e.ctid from core.events e where e.created_at <= moment - interval '7 days'
    order by e.created_at limit batch for update skip locked
  ));
  get diagnostics events = row_count;

  return receipts + events;
end;
$$;

comment on function core.purge is 'Deletes one batch of expired receipts, and of events older than seven days.';
