create or replace function core.events_after(aggregate_id uuid, sequence bigint) returns setof core.events
language sql stable as $$
  select * from core.events e
  where e.aggregate_id = events_after.aggregate_id and e.sequence > events_after.sequence
  order by e.sequence;
$$;

comment on function core.events_after is 'The retained events that a subscriber has not seen, in order.';
