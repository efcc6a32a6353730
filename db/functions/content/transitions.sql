create or replace function content.transitions() returns table (
  action content.case_action, from_state content.case_state, to_state content.case_state, party content.party
)
language sql immutable as $$
  values
  ('approve'::content.case_action, 'pending'::content.case_state, 'approved'::content.case_state,
    'other moderator'::content.party),
  ('reject', 'pending', 'rejected', 'other moderator'),
  ('appeal', 'rejected', 'appealed', 'proposer'),
  ('uphold', 'appealed', 'rejected', 'other senior'),
  ('overturn', 'appealed', 'approved', 'other senior'),
  ('curate', 'approved', 'curated', 'other moderator'),
  ('curate', 'curated', 'curated', 'other moderator'),
  ('activate', 'curated', 'active', 'other moderator'),
  ('retire', 'approved', 'retired', 'moderator'),
  ('retire', 'curated', 'retired', 'moderator'),
  ('retire', 'active', 'retired', 'moderator');
$$;

comment on function content.transitions is 'Every step that a case can take, and who may take it.';
