create or replace function content.fold(words text) returns text
language plpgsql immutable strict parallel safe as $$
declare
  folded text collate "C" := upper(words collate "C");
begin
  if octet_length(folded) > char_length(folded) then
    -- ICU knows the case of every script. Down and then up joins what either alone leaves apart: ẞ and ß, ς and σ.
    folded := upper(lower(normalize(words, nfkd) collate "und-x-icu"));
    -- A stroke is an accent that Unicode does not take apart.
    if folded ~ '[ØŁĐĦŦ]' then
      folded := translate(folded, 'ØŁĐĦŦ', 'OLDHT');
    end if;
    folded := regexp_replace(folded, '([A-ZÆ])[\u0300-\u036f]+', '\1', 'g');
    folded := regexp_replace(folded, '[‘’‚‛ʼ“”„‟«»‹›「」『』¡¿。、،؟।]', '', 'g');
    folded := regexp_replace(folded, '[\u2010-\u2015\u0085\u1680\u2028\u2029]', ' ', 'g');
  end if;
  -- A large import folds a million texts, and replace() is far cheaper than a pattern.
  folded := replace(replace(replace(replace(folded, '.', ''), ',', ''), ':', ''), '-', ' ');
  folded := replace(replace(replace(replace(folded, '''', ''), '"', ''), '!', ''), '?', '');
  folded := replace(replace(replace(folded, E'\t', ' '), E'\n', ' '), E'\r', ' ');
  return btrim(case when strpos(folded, '  ') > 0 then regexp_replace(folded, ' +', ' ', 'g') else folded end);
end;
$$;

comment on function content.fold is
'The form in which answers, prompts and names are compared: without case, width, Latin accents or sentence
punctuation, and with hyphens and runs of space as one space. It is the same in a database of any locale.';
