create or replace function core.nil() returns uuid
language sql immutable as $$
  select uuid '00000000-0000-0000-0000-000000000000';
$$;

comment on function core.nil is 'The UUID that sorts first and names nothing.';
