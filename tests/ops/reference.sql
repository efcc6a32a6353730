-- Each schema of ours, then its tables, views and functions, but for the generated batch wrappers.
with ours as (
  select n.oid, n.nspname::text as schema_name from pg_namespace as n
  where n.nspname in (select split_part(d.name, '.', 1) from core.definitions as d)
),

objects as (
  select ours.schema_name, 'Schema' as kind, '' as name, obj_description(ours.oid, 'pg_namespace') as comment
  from ours
  union all
  select
    ours.schema_name, case c.relkind when 'v' then 'View' else 'Table' end, c.relname::text,
    obj_description(c.oid, 'pg_class')
  from ours inner join pg_class as c on ours.oid = c.relnamespace
  where c.relkind in ('r', 'p', 'v')
  union all
  select
    ours.schema_name, 'Function',
    format('%s(%s)', p.proname, array_to_string(array(
      select a.name from unnest(p.proargnames, p.proargmodes) as a (name, direction)
      where coalesce(a.direction, 'i') in ('i', 'b', 'v')
    ), ', ')),
    obj_description(p.oid, 'pg_proc')
  from ours inner join pg_proc as p on ours.oid = p.pronamespace
  where not exists (
    select from core.definitions as d where d.name = ours.schema_name || '.' || p.proname and d.batches is not null
  )
)

select * from objects
order by schema_name collate "C", array_position(array['Schema', 'Table', 'View', 'Function'], kind), name collate "C";
