create or replace function core.page_mark(moment timestamptz, id uuid) returns text
language sql stable as $$
  select concat(case when isfinite(moment) then core.ms(moment - 'epoch') end, '.', replace(id::text, '-', ''));
$$;

comment on function core.page_mark is
'A place in a list that is ordered by time and id, as part of a page token. Infinity is left blank.';
