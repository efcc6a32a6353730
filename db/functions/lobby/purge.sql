create or replace function lobby.purge(batch integer) returns integer
language plpgsql volatile as $$
declare
  cutoff constant timestamptz := core.now() - (lobby.rules()).retention;
  expired uuid;
  purged integer := 0;
begin
  for expired in
    select r.id from lobby.rooms r where r.closed_at <= cutoff order by r.closed_at limit batch for update skip locked
  loop
    purged := purged + core.forget_receipts(expired) + 1;
    delete from lobby.rooms r where r.id = expired;
    exit when purged >= batch;
  end loop;
  return purged;
end;
$$;

comment on function lobby.purge is
'Deletes one batch of rooms that closed 30 days ago, with their members, matches and receipts.';
