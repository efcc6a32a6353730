create or replace function content.standing(retired boolean) returns text
language sql immutable as $$
  select case when retired then 'retired' else 'active' end;
$$;

comment on function content.standing is 'What the audit calls the state of a pair or a category.';
