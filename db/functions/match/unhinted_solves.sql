create or replace function match.unhinted_solves(profile_id uuid) returns setof uuid
language sql stable as $$
  select u.round_id from match.unhinted_rounds u
  where u.profile_id = unhinted_solves.profile_id and u.ended_at > core.now() - (match.rules()).unhinted_retention
  order by u.ended_at, u.round_id;
$$;

comment on function match.unhinted_solves is
'The rounds of the last year that a profile solved with no hint, oldest first. A round counts once it has ended.';
