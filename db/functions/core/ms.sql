create or replace function core.ms(span interval) returns bigint
language sql immutable as $$
  select (date_part('epoch', span) * 1000)::bigint;
$$;

comment on function core.ms is 'A duration as the wire has it: whole milliseconds.';
