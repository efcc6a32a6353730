create or replace function content.act_on_case(
  command content.command, case_id uuid, action content.case_action, expected_version integer, category text,
  drafts content.draft []
) returns core.reply
language plpgsql volatile as $$
declare
  subject content.cases;
  party constant content.party := (
    select t.party from content.transitions() t where t.action = act_on_case.action limit 1
  );
  refusal core.reply;
begin
  select * into subject from content.cases c where c.id = case_id for update;
  if not found then
    return core.refuse(404, 'NOT_FOUND', 'There is no such case.');
  elsif not content.is_party(subject, command.actor, party) then
    return core.refuse(403, 'NOT_AUTHORIZED', case party
      when 'proposer' then 'Only someone who proposed this may appeal.'
      when 'moderator' then 'Only a moderator may do this.'
      when 'other moderator' then 'Only a moderator who did not propose this may do this.'
      when 'other senior' then 'An appeal goes to a senior moderator who neither proposed nor rejected this.'
    end);
  end if;

  refusal := content.refuse_decision(
    command, action::text, expected_version, content.case_view(subject, command.actor)
  );
  if refusal.status is null then
    refusal := case action
      when 'curate' then content.curate(subject, category, drafts)
      when 'activate' then content.activate(subject)
      when 'retire' then content.withdraw(subject)
    end;
  end if;
  if refusal.status is not null then
    return refusal;
  end if;
  return content.case_result(command, action::text, subject.state, content.advance(subject, action, command));
end;
$$;

comment on function content.act_on_case is 'Takes one step of content.transitions, if it is the actor''s to take.';
