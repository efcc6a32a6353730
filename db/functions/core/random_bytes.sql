create or replace function core.random_bytes() returns bytea
language sql volatile as $$
  -- gen_random_uuid is the strong generator that needs no extension. Three of them hold 366 random bits.
  select sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()));
$$;

comment on function core.random_bytes is '32 unpredictable bytes.';
