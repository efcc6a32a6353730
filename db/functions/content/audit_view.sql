create or replace function content.audit_view(entry content.audit) returns json
language sql stable as $$
  select json_build_object(
    'id', entry.id, 'at', core.iso(entry.at), 'actor', content.person(entry.actor_id), 'action', entry.action,
    'targetKind', entry.target_kind, 'targetId', entry.target_id, 'label', entry.label,
    'priorState', entry.prior_state, 'newState', entry.new_state, 'reason', entry.reason, 'commandId', entry.command_id
  );
$$;

comment on function content.audit_view is 'An audit entry as a moderator sees it.';
