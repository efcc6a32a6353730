create or replace function content.problems(entries content.entry [], unit text)
returns table (line integer, message text)
language sql stable as $$
  select e.line, unnest(e.problems) from unnest(entries) e where e.problems <> '{}'
  union all
  select e.line, format('It has the same category and prompt as %s %s. Keep one of the two.', unit, e.first_line)
  from (
    select e.line, min(e.line) over (partition by e.category_key collate "C", e.key collate "C") as first_line
    from unnest(entries) e where e.key <> ''
  ) e
  where e.line > e.first_line
  union all
  select null, format('The catalog would have %s categories, and may have 500.', count(*))
  from (select e.category_key from unnest(entries) e where e.key <> '' union select c.key from content.categories c) k
  having count(*) > 500;
$$;

comment on function content.problems is
'Everything that keeps a set of entries out of the catalog. `unit` is what a line is called: a row, or a pair.';
