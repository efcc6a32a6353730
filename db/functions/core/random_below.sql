create or replace function core.random_below(n integer) returns integer
language sql volatile as $$
  select (('x' || left(replace(gen_random_uuid()::text, '-', ''), 12))::bit(48)::bigint % n)::integer;
$$;

comment on function core.random_below is 'An unpredictable draw from 0 to n - 1. Tests replace it.';
