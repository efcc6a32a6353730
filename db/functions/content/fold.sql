create or replace function content.fold(words text) returns text
language plpgsql immutable strict parallel safe as $$
declare
  folded text collate "C" := words;
begin
  if octet_length(folded) > char_length(folded) then
    folded := content.fold_unicode(folded);
  end if;
  -- Hyphens and line breaks become spaces; what has no partner in the second list is dropped.
  folded := btrim(translate(lower(folded), E'-\t\n\r.,:''"!?', '    '));
  if strpos(folded, '  ') > 0 then
    folded := regexp_replace(folded, ' +', ' ', 'g');
  end if;
  return folded;
end;
$$;

comment on function content.fold is
'The form in which answers, prompts and names are compared: without case, Latin accents, or sentence punctuation, and
with hyphens and runs of space as one space. It is the same in a database of any locale.';
