create or replace function match.report(kind text, payload json, deadline_at timestamptz) returns match.progress
language sql immutable as $$
  select row(array[row(kind, payload, null)::match.event], deadline_at)::match.progress;
$$;

comment on function match.report is 'The progress of a step that has one event, for everyone in the room.';
