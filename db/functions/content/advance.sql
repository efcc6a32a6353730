create or replace function content.advance(subject content.cases, action content.case_action, command content.command)
returns content.cases
language sql volatile as $$
  update content.cases c set
    state = t.to_state, version = c.version + 1, updated_at = core.now(),
    reviewer_id = case when t.from_state = 'pending' then command.actor else c.reviewer_id end,
    review_reason = case when t.from_state = 'pending' then command.reason else c.review_reason end,
    appeal_reason = case when t.to_state = 'appealed' then command.reason else c.appeal_reason end,
    resolver_id = case when t.from_state = 'appealed' then command.actor else c.resolver_id end,
    resolution_reason = case when t.from_state = 'appealed' then command.reason else c.resolution_reason end
  from content.transitions() t
  where c.id = subject.id and t.from_state = c.state and t.action = advance.action
  returning c;
$$;

comment on function content.advance is 'Moves a locked case to its next state, noting who decided and why.';
