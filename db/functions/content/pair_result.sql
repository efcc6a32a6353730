create or replace function content.pair_result(
  command content.command, action text, pair_id uuid, prior_state text
) returns core.reply
language sql volatile as $$
  select core.ok(json_build_object(
    'pair', pair,
    'auditId', content.record_audit(
      command, action, 'pair', pair_id, pair ->> 'prompt', prior_state, content.standing((pair ->> 'retired')::boolean)
    )
  ))
  from content.pair_view(pair_id) pair;
$$;

comment on function content.pair_result is 'Audits a change to a pair, and answers with both.';
