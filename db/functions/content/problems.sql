create or replace function content.problems(entries content.entry [], unit text)
returns table (line integer, message text)
language sql stable as $$
  select e.line, unnest(e.problems) from content.each_entry(entries) e where e.problems <> '{}'
  union all
  select e.line, format('It has the same category and prompt as %s %s. Keep one of the two.', unit, first.line)
  from content.each_entry(entries) e
  join (
    select e.category_key, e.key, min(e.line) as line from content.each_entry(entries) e
    where e.key <> '' group by e.category_key, e.key having count(*) > 1
  ) first on (first.category_key, first.key) = (e.category_key, e.key) and first.line < e.line
  union all
  select null, format('The catalog would have %s categories, and may have 500.', count(*))
  from (select from content.new_categories(entries) union all select from content.categories) c
  having count(*) > 500;
$$;

comment on function content.problems is
'Everything that keeps a set of entries out of the catalog. `unit` is what a line is called: a row, or a pair.';
