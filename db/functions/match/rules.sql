create or replace function match.rules(
  out rounds integer, out stage_points integer [], out stage_time interval, out choice_time interval,
  out summary_time interval, out unhinted_retention interval
)
language sql immutable as $$
  select 8, array[5, 3, 2, 1], interval '20 s', interval '20 s', interval '5 s', interval '365 days';
$$;

comment on function match.rules is 'The numbers of a match. There is one stage for each entry of stage_points.';
