create or replace function rematch.remember(
  scope uuid, actor uuid, request_id uuid, digests bytea [], ruling rematch.ruling, moment timestamptz
) returns void
language plpgsql volatile as $$
begin
  perform core.record_receipt(
    scope, actor, request_id, digests, (rematch.status(ruling), to_json(ruling)), moment + interval '24 hours'
  );
end;
$$;

comment on function rematch.remember is
'Keeps a ruling for 24 hours from the first attempt. The state is not kept: a replay gets the current one.';
