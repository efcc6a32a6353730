create or replace function challenge.purge(batch integer) returns integer
language plpgsql volatile as $$
declare
  cutoff constant timestamptz := core.now() - interval '24 hours';
  purged integer;
begin
  delete from challenge.challenges where ctid = any(array(
    select c.ctid from challenge.challenges c where c.deadline_at <= cutoff
    order by c.deadline_at limit batch for update skip locked
  ));
  get diagnostics purged = row_count;
  return purged;
end;
$$;

comment on function challenge.purge is
'Deletes one batch of challenges a day past their deadline, by when the receipt of their creation has expired too.';
