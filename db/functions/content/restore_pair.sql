create or replace function content.restore_pair(pair content.pairs) returns void
language sql volatile as $$
  with category as (
    update content.categories c set playable_pairs = c.playable_pairs + 1 where c.id = pair.category_id
    returning c.playable_pairs
  )
  update content.pairs p set slot = c.playable_pairs - 1, version = p.version + 1 from category c where p.id = pair.id;
$$;

comment on function content.restore_pair is 'Puts a retired pair back into play, in the next free slot.';
