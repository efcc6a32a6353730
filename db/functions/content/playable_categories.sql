create or replace function content.playable_categories() returns setof content.categories
language sql stable as $$
  select * from content.categories c where c.playable_pairs > 0 and not c.retired order by c.key;
$$;

comment on function content.playable_categories is 'The categories that a round may be drawn from, by name.';
