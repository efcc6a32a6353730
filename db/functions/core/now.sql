create or replace function core.now() returns timestamptz
language sql volatile as $$
  select date_bin('1 millisecond', clock_timestamp(), 'epoch');
$$;

comment on function core.now is
'The game clock, to the millisecond that the wire shows. Read it after taking the lock. Tests replace it.';
