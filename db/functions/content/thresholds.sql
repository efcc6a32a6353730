create or replace function content.thresholds(out nominators integer, out wins integer)
language sql immutable as $$
  select 10, 10;
$$;

comment on function content.thresholds is
'The nominators that send a word to review, and the wins that allow a suggestion.';
