create or replace function core.page(entries json [], next_page text) returns json
language sql stable as $$
  select json_build_object(
    'state', case when cardinality(entries) = 0 then 'empty' else 'ready' end, 'entries', entries, 'nextPage', next_page
  );
$$;

comment on function core.page is 'One page of a public list, which says so when it is empty.';
