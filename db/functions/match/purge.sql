create or replace function match.purge(batch integer) returns integer
language plpgsql volatile as $$
declare
  cutoff constant timestamptz := core.now() - (match.rules()).unhinted_retention;
  purged integer;
begin
  delete from match.unhinted_rounds where ctid = any(array(
    select u.ctid from match.unhinted_rounds u where u.ended_at <= cutoff
    order by u.ended_at limit batch for update skip locked
  ));
  get diagnostics purged = row_count;
  return purged;
end;
$$;

comment on function match.purge is
'Deletes one batch of unhinted solves that are too old to nominate with. Matches go with their rooms.';
