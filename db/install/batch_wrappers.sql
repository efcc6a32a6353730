-- The wrapper of each entry point among the signatures $1.
select wrapper.name, wrapper.source, p.proname::text as batches
from pg_proc p
cross join lateral core.batch_wrapper(p.oid) wrapper
where p.pronamespace = 'api'::regnamespace and p.prorettype = 'core.reply'::regtype
  and p.oid::regprocedure::text = any($1::text [])
order by wrapper.name;
