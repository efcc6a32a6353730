create or replace function content.allowed_actions(subject content.cases, actor uuid) returns content.case_action []
language sql stable as $$
  select array(
    select t.action from content.transitions() t
    where t.from_state = subject.state and content.is_party(subject, actor, t.party)
      -- There is one appeal, and it reopens a suggestion, of which a player may have one open.
      and (t.action <> 'appeal' or (
        subject.appeal_reason is null and content.open_suggestion(subject.proposer_id) is null
      ))
  );
$$;

comment on function content.allowed_actions is 'The steps that someone may take on a case now.';
