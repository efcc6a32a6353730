create or replace function content.open_suggestion(proposer uuid) returns uuid
language sql stable as $$
  select c.id from content.cases c where c.proposer_id = proposer and c.state = any(content.open_states());
$$;

comment on function content.open_suggestion is 'A player''s suggestion that is still with the moderators, or null.';
