create or replace function core.lock_command(actor uuid, command_id uuid) returns void
language sql volatile as $$
  select pg_advisory_xact_lock(uuid_hash_extended(actor, uuid_hash_extended(command_id, 0)));
$$;

comment on function core.lock_command is 'Serializes the uses of a command id where no aggregate''s lock does.';
