create or replace function content.check_drafts(category text, drafts content.draft [], complete boolean)
returns content.entry []
language sql stable as $$
  select array(
    select content.check_draft(place, category, drafts[place], complete) from generate_subscripts(drafts, 1) as place
  );
$$;

comment on function content.check_drafts is 'The entries of a form: a few pairs in one category, numbered from 1.';
