create or replace function challenge.rules() returns challenge.limits
language sql immutable as $$
  select row(
    interval '5 min', -- time_to_answer
    10, -- pending_sent
    20, -- pending_received
    5, -- unaccepted_per_pair
    interval '15 min' -- unaccepted_count_for
  )::challenge.limits;
$$;

comment on function challenge.rules is
'How long a challenge lasts, and the limits that keep an inbox from being flooded.';
