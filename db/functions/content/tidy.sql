create or replace function content.tidy(words text) returns text
language sql immutable as $$
  select btrim(case
    when strpos(words, '  ') > 0
      or words ~ '[\u0001-\u001f\u007f-\u00a0\u1680\u2000-\u205f\u3000\ufeff]' then
      regexp_replace(
        words, '[\u0001- \u007f-\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]+', ' ', 'g'
      )
    else coalesce(words, '')
  end);
$$;

comment on function content.tidy is 'Text as it is stored: on one line, trimmed and singly spaced. Null becomes empty.';
