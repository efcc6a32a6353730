create or replace function match.category_menu() returns json
language plpgsql stable as $$
begin
  return array_to_json(array(
    select category from (select c.id, c.name, c.background from content.playable_categories() c) category
  ));
end;
$$;

comment on function match.category_menu is 'What a chooser may pick from.';
