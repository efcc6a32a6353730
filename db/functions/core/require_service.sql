create or replace function core.require_service() returns void
language plpgsql volatile as $$
begin
  if not exists (select from core.live_nodes()) then
    raise exception 'no node is alive' using errcode = 'cannot_connect_now';
  end if;
end;
$$;

comment on function core.require_service is
'Fails during an outage. A request calls it before it applies an overdue deadline that someone would lose by, and
before it reads the incidents: a node joins in the transaction that records the outage, so none is then missed.';
