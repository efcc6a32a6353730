create or replace function identity.purge(batch integer) returns integer
language plpgsql volatile as $$
declare
  moment constant timestamptz := core.now();
  session identity.sessions;
  purged integer;
begin
  delete from identity.links where id in (
    select l.id from identity.links l where l.expires_at <= moment limit batch for update skip locked
  );
  get diagnostics purged = row_count;

  -- Each guest costs a subtransaction, and PostgreSQL caches 64 of them.
  for session in
    select * from identity.sessions s where s.expires_at <= moment
    order by s.expires_at limit least(batch, 50) for update skip locked
  loop
    perform identity.end_session(session.id);
    perform identity.forget_guest(session.profile_id);
    purged := purged + 1;
  end loop;
  return purged;
end
$$;

comment on function identity.purge is
'Deletes one batch of expired links and sessions, and the guests that they leave.';
