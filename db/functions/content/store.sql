create or replace function content.store(entries content.entry []) returns void
language plpgsql volatile set plan_cache_mode = force_custom_plan set jit = off as $$
begin
  insert into content.categories (name, key) select n.name, n.key from content.new_categories(entries) n;

  with placed as materialized (
    select p.*, coalesce(p.pair_id, gen_random_uuid()) as id from content.places(entries) p where not p.same
  ),
  written as (
    insert into content.pair_versions (pair_id, version, prompt, answer, alternatives, hints, accepted)
    select p.id, coalesce(p.text_version, 0) + 1, (p.draft).*, p.accepted from placed p
  ),
  edited as (
    update content.pairs p set version = p.version + 1, text_version = p.text_version + 1, accepted = placed.accepted
    from placed where p.id = placed.pair_id
  ),
  added as (
    insert into content.pairs (id, category_id, key, accepted, slot)
    select p.id, c.id, p.key, p.accepted,
      c.playable_pairs + row_number() over (partition by c.id order by p.line) - 1
    from placed p join content.categories c on c.id = p.category_id where p.pair_id is null
    returning category_id
  )
  update content.categories c set playable_pairs = c.playable_pairs + a.pairs
  from (select category_id, count(*) as pairs from added group by category_id) a where c.id = a.category_id;

  -- Other sessions hold plans that were made for a small catalog, and would read all of a large one for each round.
  if cardinality(entries) > 100 then
    analyze content.pairs (id, category_id, slot), content.pair_versions (pair_id);
  end if;
end;
$$;

comment on function content.store is
'Adds the entries that are new, with their categories, and gives a new version to those that differ. The caller holds
the catalog''s lock and has found no problems. It is planned anew each time, for one pair or for a whole file.';
