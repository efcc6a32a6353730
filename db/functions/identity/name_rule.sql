create or replace function identity.name_rule() returns text
language sql immutable as $$
  select 'A name has 1 to 32 characters, shows something, and holds no control characters.'
$$;

comment on function identity.name_rule is 'What identity.is_valid_name asks for, in words for whoever was refused.';
