create or replace function core.from_page_mark(mark text) returns timestamptz
language sql stable as $$
  select coalesce(timestamptz 'epoch' + nullif(mark, '')::bigint * interval '1 ms', 'infinity');
$$;

comment on function core.from_page_mark is 'The time in a page token.';
