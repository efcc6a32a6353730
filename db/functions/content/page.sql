create or replace function content.page(items json [], size integer) returns json
language sql stable as $$
  select json_build_object(
    'entries', items[:size], 'nextPage', case when cardinality(items) > size then items[size] ->> 'id' end
  );
$$;

comment on function content.page is 'A page from one item more than fits. The next page starts after its last id.';
