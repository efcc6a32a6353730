create or replace function content.nominate(command content.command, word text, solves uuid []) returns core.reply
language plpgsql volatile as $$
declare
  word_key constant text := content.fold(word);
  problem constant text := content.text_problem('The word', word, 100, word_key);
  solve constant uuid := (content.unspent_solves(command.actor, solves))[1];
  subject content.cases;
  prior_state content.case_state;
begin
  if problem is not null then
    return content.invalid(problem);
  elsif solve is null then
    return core.refuse(403, 'NOT_AUTHORIZED', 'Solve a round before its first hint to earn a nomination.');
  end if;
  insert into content.cases (id, kind, state, title, key, created_at, updated_at)
  values (core.new_id(), 'nomination', 'collecting', word, word_key, core.now(), core.now())
  on conflict (key) where kind = 'nomination' do nothing;
  select * into subject from content.cases c where c.kind = 'nomination' and c.key = word_key for update;
  prior_state := subject.state;

  if content.is_party(subject, command.actor, 'proposer') then
    return content.conflict('You have nominated this word already.', content.case_view(subject, command.actor));
  elsif subject.reviewer_id is not null then
    return content.conflict('This word has been reviewed already. Your nomination is still yours to use.');
  end if;
  insert into content.nominations (case_id, profile_id, round_id) values (subject.id, command.actor, solve);
  if (select count(*) from content.nominations n where n.case_id = subject.id) = (content.thresholds()).nominators then
    update content.cases c set state = 'pending', version = c.version + 1, updated_at = core.now()
    where c.id = subject.id returning * into subject;
  end if;
  return content.case_result(command, 'nominate', prior_state, subject);
end;
$$;

comment on function content.nominate is
'Spends one of the actor''s `solves` on a tidied word. The nominator who completes the threshold sends it to review.';
