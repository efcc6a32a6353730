create or replace function content.audit_horizon() returns timestamptz
language sql volatile as $$
  select core.now() - interval '1 year';
$$;

comment on function content.audit_horizon is 'Audit entries from before this moment have been kept long enough.';
