create or replace function content.places(entries content.entry [])
returns table (
  entry content.entry, category_id uuid, category_retired boolean, pair_id uuid, pair_retired boolean,
  text_version integer, stored boolean, same boolean
)
language sql stable as $$
  select
    e, c.id, c.retired, p.id, p.id is not null and p.slot is null, p.text_version, v.pair_id is not null,
    (v.prompt, v.answer, v.alternatives, v.hints)::content.draft = e.draft
  from unnest(entries) e
  left join content.categories c on c.key = e.category_key
  left join content.pairs p on (p.category_id, p.key) = (c.id, e.key)
  left join content.pair_versions v on (v.pair_id, v.version) = (p.id, p.text_version);
$$;

comment on function content.places is 'Each entry beside what the catalog has for its category and prompt.';
