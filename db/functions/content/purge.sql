create or replace function content.purge(batch integer) returns integer
language plpgsql volatile as $$
declare
  horizon constant timestamptz := content.audit_horizon();
  purged integer;
begin
  delete from content.audit where id = any(array(
    select a.id from content.audit a where a.at < horizon order by a.at limit batch for update skip locked
  ));
  get diagnostics purged = row_count;
  return purged;
end;
$$;

comment on function content.purge is 'Deletes one batch of audit entries that are over a year old.';
