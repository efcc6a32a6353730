create or replace function core.new_id() returns uuid
language sql volatile as $$
  select (
    lpad(to_hex((date_part('epoch', clock_timestamp()) * 1000)::bigint), 12, '0')
    || '7' || substr(gen_random_uuid()::text, 16)
  )::uuid;
$$;

comment on function core.new_id is
'A version 7 UUID. It starts with the time, so that live rows share a few index pages however many are stored.';
