create or replace function content.category_view(category content.categories) returns json
language sql stable as $$
  select json_build_object(
    'id', category.id, 'name', category.name, 'background', category.background, 'retired', category.retired,
    'version', category.version, 'pairs', category.playable_pairs,
    'allowedActions', array[case when category.retired then 'restore' else 'retire' end]
  );
$$;

comment on function content.category_view is 'A category as a moderator sees it.';
