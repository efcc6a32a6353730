create or replace function core.incidents_after(incident_seen integer) returns setof core.incidents
language sql stable as $$
  select * from core.incidents i where i.id > incident_seen order by i.id;
$$;

comment on function core.incidents_after is
'The stops and outages that an aggregate has yet to apply. For each in turn it applies what was due by began_at, then
its own rule for that kind of incident, and remembers the id.';
