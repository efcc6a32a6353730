create or replace function content.problems(entries content.entry [], unit text)
returns table (line integer, message text)
language sql stable as $$
  select e.line, unnest(e.problems) from unnest(entries) e where e.problems <> '{}'
  union all
  select
    unnest(array_remove(array_agg(e.line), min(e.line))),
    format('It has the same category and prompt as %s %s. Keep one of the two.', unit, min(e.line))
  from unnest(entries) e where e.key <> ''
  group by e.category_key, e.key having count(*) > 1
  union all
  select null, format('The catalog would have %s categories, and may have 500.', count(*))
  from (select from content.new_categories(entries) union all select from content.categories) c
  having count(*) > 500;
$$;

comment on function content.problems is
'Everything that keeps a set of entries out of the catalog. `unit` is what a line is called: a row, or a pair.';
