create or replace function content.reset_names(command content.command, profile_id uuid, expected_version integer)
returns core.reply
language plpgsql volatile as $$
declare
  profile constant json := identity.lock_names(profile_id);
  refusal constant core.reply := content.refuse_decision(command, 'reset-names', expected_version, profile);
begin
  if refusal.status is not null then
    return refusal;
  end if;
  perform identity.reset_names(profile_id);
  return core.ok(json_build_object(
    'profile', identity.names_view(profile_id),
    'auditId', content.record_audit(
      command, 'reset-names', 'profile', profile_id, concat_ws(', ', profile ->> 'alias', profile ->> 'nickname')
    )
  ));
end;
$$;

comment on function content.reset_names is 'Replaces a profile''s names. The audit keeps the old ones.';
