create or replace function content.retire_pairs(ids uuid []) returns core.reply
language plpgsql volatile as $$
declare
  refusal constant core.reply := content.refuse_to_empty((
    select count(*) from content.pairs p join content.playable_categories() c on c.id = p.category_id
    where p.id = any(ids) and p.slot is not null
  ));
  pair content.pairs;
  last_slot integer;
begin
  if refusal.status is not null then
    return refusal;
  end if;
  -- From the highest slot down, so that filling a hole never moves a pair that is still to come.
  for pair in select * from content.pairs p where p.id = any(ids) and p.slot is not null order by p.slot desc loop
    update content.pairs p set slot = null, version = p.version + 1 where p.id = pair.id;
    update content.categories c set playable_pairs = c.playable_pairs - 1 where c.id = pair.category_id
    returning c.playable_pairs into last_slot;
    update content.pairs p set slot = pair.slot where (p.category_id, p.slot) = (pair.category_id, last_slot);
  end loop;
  return null;
end;
$$;

comment on function content.retire_pairs is
'Takes pairs out of play; a category''s last pair moves into each freed slot. Returns a refusal, or null.';
