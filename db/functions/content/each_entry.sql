create or replace function content.each_entry(entries content.entry []) returns setof content.entry
language sql immutable as $$
  select (e.entry).* from (select unnest(entries) as entry) e;
$$;

comment on function content.each_entry is 'As unnest() in FROM, but without first copying all the entries of a file.';
