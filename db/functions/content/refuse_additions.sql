create or replace function content.refuse_additions(entries content.entry [], expected integer) returns core.reply
language plpgsql stable as $$
begin
  return coalesce(content.refuse_drafts(entries, expected), (
    select content.conflict(case
      when p.category_retired then format('The category "%s" is retired. Restore it first.', p.category)
      else format('"%s" already has the prompt "%s".', p.category, (p.draft).prompt)
    end)
    from content.places(entries) p where p.category_retired or p.pair_id is not null limit 1
  ));
end;
$$;

comment on function content.refuse_additions is
'Refuses a form unless each of its pairs would be a new and playable one; else null.';
