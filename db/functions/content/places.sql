create or replace function content.places(entries content.entry [])
returns table (
  line integer, category text, key text, draft content.draft, accepted text [], category_id uuid,
  category_retired boolean, pair_id uuid, pair_retired boolean, text_version integer, same boolean
)
language sql stable as $$
  select
    e.line, e.category, e.key, e.draft, e.accepted, c.id, c.retired, p.id, p.id is not null and p.slot is null,
    p.text_version, p.id is not null and (v.prompt, v.answer, v.alternatives, v.hints)::content.draft = e.draft
  from content.each_entry(entries) e
  left join content.categories c on c.key = e.category_key
  left join content.pairs p on (p.category_id, p.key) = (c.id, e.key)
  left join content.pair_versions v on (v.pair_id, v.version) = (p.id, p.text_version);
$$;

comment on function content.places is 'Each entry beside what the catalog has for its category and prompt.';
