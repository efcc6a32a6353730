-- What revanche_app and revanche_inspector may do in the schemas $1, beyond the one schema that each is meant for.
with confined (role_name, home) as (values ('revanche_app', 'api'), ('revanche_inspector', 'inspect'))

select format('%s may use %s.%s', confined.role_name, n.nspname, c.relname) as finding
from pg_class as c
inner join pg_namespace as n on c.relnamespace = n.oid
inner join confined on n.nspname <> confined.home
where n.nspname = any($1::text []) and c.relkind in ('r', 'p', 'v', 'm') and (
  has_any_column_privilege(confined.role_name, c.oid, 'select, insert, update')
  or has_table_privilege(confined.role_name, c.oid, 'delete, truncate, trigger')
)
union all
select format('%s may run %s.%s', confined.role_name, n.nspname, p.proname) as finding
from pg_proc as p
inner join pg_namespace as n on p.pronamespace = n.oid
inner join confined on n.nspname <> confined.home
where n.nspname = any($1::text []) and has_function_privilege(confined.role_name, p.oid, 'execute');
