create or replace function content.open_states() returns content.case_state []
language sql immutable as $$
  select '{pending, appealed, approved, curated}'::content.case_state [];
$$;

comment on function content.open_states is 'The states in which a case waits for a moderator.';
