create or replace function core.node_lock_class() returns integer
language sql immutable as $$
  select x'52564e43'::integer;
$$;

comment on function core.node_lock_class is
'The first key of the nodes'' advisory locks. The second is a node''s id, or 0 for the lock on joining and stopping.';
