create or replace function identity.tidy_name(name text) returns text
language sql immutable as $$
  select case
    -- Composing takes quadratic time in a run of accents. Text this long is no name, and will be refused as it is.
    when char_length(name) > 256 then name
    else btrim(regexp_replace(normalize(name, nfc), '[ \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]+', ' ', 'g'))
  end
$$;

comment on function identity.tidy_name is 'A nickname or alias as it is stored: composed, trimmed and singly spaced.';
