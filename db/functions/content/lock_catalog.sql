create or replace function content.lock_catalog() returns void
language plpgsql volatile as $$
begin
  perform pg_advisory_xact_lock('content.pairs'::regclass::bigint);
end;
$$;

comment on function content.lock_catalog is
'Lets one transaction change the catalog at a time. Games only read it, so they never wait for this.';
