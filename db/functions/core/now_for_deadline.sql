create or replace function core.now_for_deadline(due_at timestamptz) returns timestamptz
language plpgsql volatile as $$
declare
  moment constant timestamptz := core.now();
begin
  if due_at <= moment then
    if not exists (select from core.live_nodes()) then
      raise exception 'no node is alive' using errcode = 'cannot_connect_now';
    end if;
  end if;
  return moment;
end;
$$;

comment on function core.now_for_deadline is
'The clock, for a request that has locked an aggregate with a deadline that someone would lose by. If that is overdue
during an outage, it fails. Call it before reading the incidents: a node joins in the transaction that records the
outage, so none is then missed.';
