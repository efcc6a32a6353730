create or replace function content.draw_pair(category_id uuid, used uuid []) returns content.pair_versions
language plpgsql volatile set plan_cache_mode = force_generic_plan as $$
begin
  -- One statement, so that the size and the slots are those of one moment while a moderator is retiring pairs.
  return (
    with category as (
      select c.playable_pairs as size from content.categories c
      where c.id = draw_pair.category_id and c.playable_pairs > 0
    ),
    played as materialized (
      select (select p.slot from content.pairs p where p.id = u.id and p.category_id = draw_pair.category_id)
      from unnest(used) as u (id)
    ),
    spent as (
      select p.slot, row_number() over (order by p.slot) - 1 as spent_before
      from played p where p.slot is not null group by p.slot
      having count(*) > (select count(slot) from played) / (select size from category)
    ),
    draw as materialized (
      select core.random_below(c.size - (select count(*)::integer from spent)) as place from category c
    )
    select content.pair_version(p.id, p.text_version) from content.pairs p
    where p.category_id = draw_pair.category_id and p.slot = (
      select d.place + (select count(*) from spent s where s.slot - s.spent_before <= d.place) from draw d
    )
  );
end;
$$;

comment on function content.draw_pair is
'A uniform draw among the pairs of a category that are not yet `used`, which has one id for each round so far. When
all are used, each comes once more before any comes a third time. Null if the category has no pair left.';
