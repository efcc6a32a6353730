create or replace function content.pair_view(pair_id uuid) returns json
language plpgsql stable as $$
begin
  return (
    select json_build_object(
      'id', p.id, 'version', p.version, 'categoryId', c.id, 'category', c.name, 'prompt', v.prompt, 'answer', v.answer,
      'alternatives', v.alternatives, 'hints', v.hints, 'retired', p.slot is null,
      'allowedActions', array['edit', case when p.slot is null then 'restore' else 'retire' end]
    )
    from content.pairs p
    join content.categories c on c.id = p.category_id
    cross join content.pair_version(p.id, p.text_version) v
    where p.id = pair_view.pair_id
  );
end;
$$;

comment on function content.pair_view is 'A pair as a moderator sees it.';
