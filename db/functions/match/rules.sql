create or replace function match.rules() returns match.rules
language plpgsql immutable as $$
declare
  rules match.rules;
begin
  rules.rounds := 8;
  rules.stage_points := array[5, 3, 2, 1];
  rules.stage_time := interval '20 s';
  rules.choice_time := interval '20 s';
  rules.summary_time := interval '5 s';
  rules.unhinted_retention := interval '365 days';
  return rules;
end;
$$;

comment on function match.rules is
'The numbers of a match. Being immutable, they are folded into each plan that uses them.';
