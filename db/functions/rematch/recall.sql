create or replace function rematch.recall(
  scope uuid, actor uuid, request_id uuid, digests bytea [], moment timestamptz
) returns rematch.ruling
language plpgsql volatile as $$
declare
  receipt constant record := core.find_receipt(scope, actor, request_id, digests, moment);
begin
  return case receipt.attempt
    when 'replay' then ((receipt.reply).body #>> '{}')::rematch.ruling
    when 'conflict' then 'request_id_conflict'
  end;
end;
$$;

comment on function rematch.recall is 'The ruling on an earlier request with this id, or null if this is the first.';
