create or replace function content.refuse_decision(
  command content.command, action text, expected_version integer, state json
) returns core.reply
language plpgsql stable as $$
begin
  if state is null then
    return core.refuse(404, 'NOT_FOUND', 'There is nothing with that id.');
  elsif expected_version is distinct from (state ->> 'version')::integer then
    return content.conflict('Somebody changed this meanwhile. Look at it again.', state);
  elsif not (state -> 'allowedActions')::jsonb ? action then
    return content.conflict(format('It is not possible to %s this now.', action), state);
  end if;
  return content.refuse_reason(command);
end;
$$;

comment on function content.refuse_decision is
'What every decision must pass, given its target as the caller sees it: the version is current, the action is one that
is offered, and there is a reason. Returns a refusal, or null.';
