-- Puts a test in charge of time and chance. Sequences, because a change to one shows at once in every transaction.
create schema test;
create sequence test.clock;
create sequence test.draw minvalue -1;
select setval('test.draw', -1);

create or replace function core.now() returns timestamptz language sql volatile as $$
  select timestamptz 'epoch' + pg_sequence_last_value('test.clock') * interval '1 ms';
$$;

create or replace function core.random_below(n integer) returns integer language sql volatile as $$
  select (coalesce(nullif(pg_sequence_last_value('test.draw'), -1), floor(random() * n)::bigint) % n)::integer;
$$;

-- A busy test machine must not cause an outage that the test did not ask for.
create or replace function core.lease() returns interval language sql stable as $$
  select interval '60 s';
$$;
