create or replace function content.category(id uuid) returns content.categories
language plpgsql stable as $$
begin
  return (select c from content.categories c where c.id = category.id);
end;
$$;

comment on function content.category is 'A category, playable or not; null if there is none.';
