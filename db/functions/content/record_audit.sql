create or replace function content.record_audit(
  command content.command, action text, target_kind text, target_id uuid, label text,
  prior_state text default null, new_state text default null
) returns uuid
language sql volatile as $$
  insert into content.audit (
    id, at, actor_id, command_id, reason, action, target_kind, target_id, label, prior_state, new_state
  )
  values (
    core.new_id(), core.now(), command.actor, command.id, nullif(command.reason, ''), action, target_kind, target_id,
    label, prior_state, new_state
  )
  returning id;
$$;

comment on function content.record_audit is 'Appends to the audit, in the transaction of the step; returns the id.';
