create or replace function content.suggest(
  command content.command, category text, drafts content.draft [], wins integer
) returns core.reply
language plpgsql volatile as $$
declare
  entries constant content.entry [] := content.check_drafts(category, drafts, false);
  needed constant integer := (content.thresholds()).wins;
  refusal constant core.reply := case
    when wins < needed then core.refuse(403, 'NOT_AUTHORIZED', format('Win %s matches to suggest a category.', needed))
    when content.open_suggestion(command.actor) is not null then
      content.conflict('Your last suggestion is still with the moderators.')
    else content.refuse_drafts(entries, content.pair_count('suggestion'))
  end;
  subject content.cases;
begin
  if refusal.status is not null then
    return refusal;
  end if;
  insert into content.cases (id, kind, state, title, key, proposer_id, proposed, created_at, updated_at)
  values (
    core.new_id(), 'suggestion', 'pending', entries[1].category, entries[1].category_key, command.actor,
    content.drafts_of(entries), core.now(), core.now()
  )
  returning * into subject;
  return content.case_result(command, 'suggest', null, subject);
end;
$$;

comment on function content.suggest is 'Opens a case for a category with three pairs, if the actor has the `wins`.';
