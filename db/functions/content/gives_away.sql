create or replace function content.gives_away(hint text, answer_key text) returns boolean
language plpgsql immutable as $$
declare
  answer constant text := normalize(answer_key, nfc);
  breaks constant text := '[][();/…]|[''’]s\M';
begin
  -- Thai, Japanese, Chinese and Korean do not set a word apart by spaces.
  if answer ~ '[\u0e00-\u0eff\u3040-\u9fff\uac00-\ud7a3]' and char_length(answer) > 1 then
    return strpos(normalize(content.fold(hint), nfc), answer) > 0;
  end if;
  return exists (
    select from unnest(array[hint, regexp_replace(hint, breaks, ' ', 'g')]) as spelling
    where strpos(' ' || content.fold(spelling) || ' ', ' ' || answer_key || ' ') > 0
  );
end;
$$;

comment on function content.gives_away is 'Whether a hint has the answer as a word: "red" is not in "a hundred".';
