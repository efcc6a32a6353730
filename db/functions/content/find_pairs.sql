create or replace function content.find_pairs(
  search text, category_id uuid, retired boolean, after uuid, at_most integer
) returns setof uuid
language plpgsql stable set plan_cache_mode = force_custom_plan set jit = off as $$
declare
  wanted constant text := coalesce(content.fold(search), '');
  last_pair constant content.pairs := (select p from content.pairs p where p.id = after);
  last_category constant text := coalesce((content.category(last_pair.category_id)).key, '');
begin
  return query
  select hit.id from content.categories c
  cross join lateral (
    select p.id, p.key from content.pairs p
    where p.category_id = c.id and p.key > case when c.id = last_pair.category_id then last_pair.key else '' end
      and (find_pairs.retired is null or find_pairs.retired = (p.slot is null))
      and (strpos(p.key, wanted) > 0 or strpos(array_to_string(p.accepted, E'\n'), wanted) > 0)
    order by p.key limit at_most
  ) hit
  where c.key >= last_category and (find_pairs.category_id is null or c.id = find_pairs.category_id)
  order by c.key, hit.key limit at_most;
end;
$$;

comment on function content.find_pairs is
'The pairs with this text in their prompt or accepted answers, by category and prompt, starting after one of them.';
