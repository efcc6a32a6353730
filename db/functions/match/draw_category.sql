create or replace function match.draw_category() returns uuid
language plpgsql volatile as $$
declare
  playable constant uuid [] := array(select c.id from content.playable_categories() c order by c.id);
begin
  return case when playable <> '{}' then playable[1 + core.random_below(cardinality(playable))] end;
end;
$$;

comment on function match.draw_category is 'A playable category at random, or null if the catalog has none.';
