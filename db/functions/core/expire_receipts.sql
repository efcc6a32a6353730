create or replace function core.expire_receipts(scope uuid, expires_at timestamptz) returns void
language sql volatile as $$
  update core.receipts r set expires_at = expire_receipts.expires_at
  where r.scope = expire_receipts.scope and r.expires_at is null;
$$;

comment on function core.expire_receipts is 'Dates the receipts of a scope whose retention counts from its end.';
