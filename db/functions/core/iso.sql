create or replace function core.iso(moment timestamptz) returns text
language sql stable as $$
  select replace(to_char(moment at time zone interval '0', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'), '.000Z', 'Z');
$$;

comment on function core.iso is 'A time as the wire has it: ISO 8601 in UTC, with milliseconds if there are any.';
