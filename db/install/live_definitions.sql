-- The functions and views in the schemas $1, or only those named $2.
select
  'function' as kind,
  p.oid::regprocedure::text as signature,
  encode(sha256(textsend(pg_get_functiondef(p.oid))), 'hex') as hash,
  $2::text is not null and age(p.xmin) <= 0 as fresh
from pg_proc p
inner join pg_namespace n on p.pronamespace = n.oid
where p.prokind = 'f' and n.nspname = any($1::text [])
  and ($2 is null or (n.nspname, p.proname) = (split_part($2, '.', 1)::name, split_part($2, '.', 2)::name))
union all
select
  'view' as kind,
  c.oid::regclass::text as signature,
  encode(sha256(textsend(pg_get_viewdef(c.oid))), 'hex') as hash,
  true as fresh
from pg_class c
inner join pg_namespace n on c.relnamespace = n.oid
where c.relkind = 'v' and n.nspname = any($1::text [])
  and ($2 is null or (n.nspname, c.relname) = (split_part($2, '.', 1)::name, split_part($2, '.', 2)::name));
