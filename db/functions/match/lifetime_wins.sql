create or replace function match.lifetime_wins(profile_id uuid) returns integer
language sql stable as $$
  select coalesce((select r.wins from match.records r where r.profile_id = lifetime_wins.profile_id), 0);
$$;

comment on function match.lifetime_wins is 'How many matches a profile has won.';
