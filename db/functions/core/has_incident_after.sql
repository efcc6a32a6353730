create or replace function core.has_incident_after(incident_seen integer) returns boolean
language sql volatile as $$
  -- The sequence is never behind the table, and costs a tenth as much to read.
  select incident_seen < coalesce(pg_sequence_last_value('core.incidents_id_seq'), 0)
    and incident_seen < core.last_incident();
$$;

comment on function core.has_incident_after is 'Whether an aggregate has a stop or an outage yet to apply.';
