create or replace function match.chain(earlier match.progress, later match.progress) returns match.progress
language plpgsql immutable as $$
begin
  return (earlier.events || later.events, later.deadline_at);
end;
$$;

comment on function match.chain is 'The progress of two steps, one after the other.';
