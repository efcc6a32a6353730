create or replace function content.drafts_of(entries content.entry []) returns content.draft []
language sql immutable as $$
  select array(select e.draft from unnest(entries) e);
$$;

comment on function content.drafts_of is 'The tidied words of some entries.';
