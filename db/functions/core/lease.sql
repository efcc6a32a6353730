create or replace function core.lease() returns interval
language sql stable as $$
  select interval '3 s';
$$;

comment on function core.lease is 'How long a node counts as alive after a renewal. It renews each second.';
