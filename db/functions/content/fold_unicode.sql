create or replace function content.fold_unicode(words text) returns text
language plpgsql immutable strict parallel safe as $$
declare
  spaces constant text := U&'\2010\2012\2013\2014\2015\0085\1680\2028\2029';
  dropped constant text := '‘’‚‛ʼ“”„‟«»‹›「」『』¡¿。、،؟।';
  folded text collate "und-x-icu" := normalize(words, nfkd);
begin
  -- Going through upper case joins what lower() leaves apart, such as ß and ss.
  folded := lower(upper(lower(folded)));
  -- A stroke is an accent that Unicode does not take apart, and ς is σ at the end of a word.
  folded := translate(folded, 'øłđħŧς' || spaces || dropped, 'oldhtσ' || repeat(' ', char_length(spaces)));
  folded := regexp_replace(folded collate "C", '([a-zæ])[\u0300-\u036f]+', '\1', 'g');
  return normalize(folded, nfc);
end;
$$;

comment on function content.fold_unicode is 'The part of content.fold that only text beyond ASCII needs.';
