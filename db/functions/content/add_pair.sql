create or replace function content.add_pair(command content.command, category text, draft content.draft)
returns core.reply
language plpgsql volatile as $$
declare
  entries constant content.entry [] := content.check_drafts(category, array[draft], true);
  refusal core.reply;
begin
  perform content.lock_catalog();
  refusal := coalesce(content.refuse_reason(command), content.refuse_additions(entries, 1));
  if refusal.status is not null then
    return refusal;
  end if;
  perform content.store(entries);
  return content.pair_result(command, 'add', (select p.pair_id from content.places(entries) p), null);
end;
$$;

comment on function content.add_pair is 'A moderator''s own pair, playable at once as an imported one is.';
