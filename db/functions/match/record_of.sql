create or replace function match.record_of(profile uuid) returns setof match.records
language sql stable as $$
  select * from match.records r where r.profile_id = profile;
$$;

comment on function match.record_of is 'A profile''s lifetime totals, if it has any.';
