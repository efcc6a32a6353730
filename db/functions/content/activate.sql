create or replace function content.activate(subject content.cases) returns core.reply
language plpgsql volatile as $$
declare
  entries constant content.entry [] := content.check_drafts(subject.curated_category, subject.curated, true);
  refusal core.reply;
begin
  perform content.lock_catalog();
  -- The catalog may have gained one of these prompts since the curation.
  refusal := content.refuse_additions(entries, content.pair_count(subject.kind));
  if refusal.status is null then
    perform content.store(entries);
    update content.cases c set pair_ids = array(select p.pair_id from content.places(entries) p)
    where c.id = subject.id;
  end if;
  return refusal;
end;
$$;

comment on function content.activate is
'The only way from a case into the catalog: its curated pairs become playable. Returns a refusal, or null.';
