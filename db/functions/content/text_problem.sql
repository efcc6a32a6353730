create or replace function content.text_problem(name text, words text, max_length integer, key text default null)
returns text
language sql stable as $$
  select case
    when words = '' then format('%s is missing.', name)
    when octet_length(words) > max_length and char_length(words) > max_length then
      format('%s is longer than %s characters.', name, max_length)
    when key = '' then format('%s, "%s", is only punctuation, which matching ignores.', name, words)
    -- Folding spells out ligatures, and an index entry holds about 2,700 bytes.
    when octet_length(key) > 2000 then format('%s is too long once its ligatures are spelled out.', name)
  end;
$$;

comment on function content.text_problem is
'What is wrong with a tidied field, or null. Pass its folded `key` if it is ever compared.';
