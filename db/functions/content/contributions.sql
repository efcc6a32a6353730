create or replace function content.contributions(actor uuid, wins integer, solves uuid [], page uuid, page_size integer)
returns json
language plpgsql stable as $$
declare
  open_suggestion constant uuid := content.open_suggestion(actor);
  submissions constant json := content.page(array(
    select content.case_view(c, actor) from content.cases c
    where (page is null or c.id < page) and c.id = any(array(
      select s.id from content.cases s where s.proposer_id = actor
      union all
      select n.case_id from content.nominations n where n.profile_id = actor
    ))
    order by c.id desc limit page_size + 1
  ), page_size);
begin
  return json_build_object(
    'moderator', identity.has_role(actor, 'moderator'),
    'nominationsLeft', cardinality(content.unspent_solves(actor, solves)),
    'nominatorsNeeded', (content.thresholds()).nominators,
    'wins', wins, 'winsNeeded', (content.thresholds()).wins,
    'canSuggest', wins >= (content.thresholds()).wins and open_suggestion is null, 'openSuggestionId', open_suggestion,
    'entries', submissions -> 'entries', 'nextPage', submissions -> 'nextPage'
  );
end;
$$;

comment on function content.contributions is 'A player''s eligibility, and a page of their cases, newest first.';
