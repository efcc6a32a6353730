create or replace function chess.newcomer() returns chess.glicko
language sql immutable as $$
  select row(1500, 350, 0.06)::chess.glicko;
$$;

comment on function chess.newcomer is 'Where every rating starts.';
