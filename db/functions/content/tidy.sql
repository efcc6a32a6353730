create or replace function content.tidy(words text) returns text
language sql immutable as $$
  select btrim(regexp_replace(
    coalesce(words, ''), '[\u0001- \u007f-\u00a0\ufeff]{2,}|[\u0001-\u001f\u007f-\u00a0\ufeff]', ' ', 'g'
  ));
$$;

comment on function content.tidy is 'Text as it is stored: on one line, trimmed and singly spaced. Null becomes empty.';
