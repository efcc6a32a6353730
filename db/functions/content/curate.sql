create or replace function content.curate(subject content.cases, category text, drafts content.draft [])
returns core.reply
language plpgsql volatile as $$
declare
  entries constant content.entry [] := content.check_drafts(category, drafts, true);
  refusal constant core.reply := content.refuse_additions(entries, content.pair_count(subject.kind));
begin
  if refusal.status is null then
    update content.cases c set curated_category = entries[1].category, curated = content.drafts_of(entries)
    where c.id = subject.id;
  end if;
  return refusal;
end;
$$;

comment on function content.curate is
'Keeps complete pairs with a case, outside the catalog. Returns a refusal, or null.';
