create or replace function content.export_catalog() returns json
language sql stable set work_mem = '128MB' set jit = off as $$
  select coalesce(json_agg(
    array[c.name, v.prompt, v.answer, array_to_string(v.alternatives, '|')] || v.hints order by c.key, p.key
  ), '[]')
  from content.playable_categories() c
  join content.pairs p on p.category_id = c.id and p.slot is not null
  join content.pair_versions v on (v.pair_id, v.version) = (p.id, p.text_version);
$$;

comment on function content.export_catalog is 'The cells of every playable pair, by category and prompt.';
