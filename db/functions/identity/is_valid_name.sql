create or replace function identity.is_valid_name(name text) returns boolean
language sql immutable as $$
  select char_length(name) between 1 and 32
    -- Controls, line breaks and marks of direction would disturb the text around the name.
    and name !~ '[\u0001-\u001f\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2060-\u206f\ufff9-\ufffb]'
    -- Blanks that do not count as spaces.
    and name !~ '[\u00ad\u034f\u115f\u1160\u17b4\u17b5\u200b\u2800\u3164\ufeff\uffa0]'
    -- Scripts and emoji need joiners, selectors and accents, but those alone show nothing.
    and name collate "und-x-icu" ~ '(?![\u0300-\u036f\u180b-\u180f\ufe00-\ufe0f\U000e0000-\U000e0fff])[[:graph:]]'
$$;

comment on function identity.is_valid_name is 'Whether tidied text can be a nickname or an alias.';
