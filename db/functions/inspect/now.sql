create or replace function inspect.now() returns timestamptz
language sql volatile security definer set search_path = pg_catalog, pg_temp as $$
  select core.now();
$$;

comment on function inspect.now is 'The game clock. A view lends its owner''s rights on tables, but not on functions.';
