create or replace function content.case_result(
  command content.command, action text, prior_state content.case_state, subject content.cases
) returns core.reply
language sql volatile as $$
  select core.ok(json_build_object(
    'case', content.case_view(subject, command.actor),
    'auditId', content.record_audit(
      command, action, 'case', subject.id, subject.title, prior_state::text, subject.state::text
    )
  ));
$$;

comment on function content.case_result is 'Audits a step that a case has taken, and answers with both.';
