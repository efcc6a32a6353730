create or replace function core.grant_rights(schemas text []) returns void
language plpgsql volatile as $$
declare
  routine record;
begin
  grant usage on schema api to revanche_app;
  grant usage on schema inspect to revanche_inspector;
  grant select on all tables in schema inspect to revanche_inspector;

  -- Only new functions are touched, so that a run with nothing to do invalidates no running node's plans.
  for routine in
    select p.oid::regprocedure as signature, n.nspname,
      case n.nspname when 'api' then 'revanche_app' when 'inspect' then 'revanche_inspector' end as grantee
    from pg_proc p join pg_namespace n on n.oid = p.pronamespace
    where n.nspname = any(schemas)
  loop
    if has_function_privilege('public', routine.signature, 'execute') then
      execute format('revoke all on function %s from public', routine.signature);
    end if;
    if not has_function_privilege(routine.grantee, routine.signature, 'execute') then
      execute format('grant execute on function %s to %I', routine.signature, routine.grantee);
    end if;
  end loop;
end;
$$;

comment on function core.grant_rights is
'Leaves revanche_app with `api`, revanche_inspector with `inspect`, and everyone else with nothing.';
