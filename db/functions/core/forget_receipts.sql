create or replace function core.forget_receipts(anchor uuid) returns integer
language plpgsql volatile as $$
declare
  forgotten integer;
begin
  delete from core.receipts r where r.anchor = forget_receipts.anchor;
  get diagnostics forgotten = row_count;
  return forgotten;
end;
$$;

comment on function core.forget_receipts is
'Deletes the receipts that were kept as long as an aggregate, and counts them.';
