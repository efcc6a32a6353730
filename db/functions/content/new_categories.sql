create or replace function content.new_categories(entries content.entry []) returns table (name text, key text)
language sql stable as $$
  select min(e.category collate "C"), e.category_key from content.each_entry(entries) e
  where e.category_key <> '' and not exists (select from content.categories c where c.key = e.category_key)
  group by e.category_key;
$$;

comment on function content.new_categories is
'The categories that entries name and the catalog lacks. Of several spellings, one with capitals wins.';
