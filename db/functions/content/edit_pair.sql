create or replace function content.edit_pair(pair content.pairs, draft content.draft) returns core.reply
language plpgsql volatile as $$
declare
  entry constant content.entry := content.check_draft(1, (content.category(pair.category_id)).name, draft, true);
  refusal constant core.reply := content.refuse_drafts(array[entry], 1);
begin
  if refusal.status is not null then
    return refusal;
  elsif exists (select from content.places(array[entry]) p where p.pair_id <> pair.id) then
    return content.conflict('Another pair of this category has that prompt.');
  end if;
  update content.pairs p set key = entry.key where p.id = pair.id and p.key <> entry.key;
  perform content.store(array[entry]);
  return null;
end;
$$;

comment on function content.edit_pair is 'Gives a pair new words, as a new version. Returns a refusal, or null.';
