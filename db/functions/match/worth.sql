create or replace function match.worth(stage integer) returns integer
language sql immutable as $$
  select (match.rules()).stage_points[stage];
$$;

comment on function match.worth is 'The points for a right answer in a stage.';
