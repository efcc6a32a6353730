create or replace function chess.start_position() returns text
language sql immutable as $$
  select 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
$$;

comment on function chess.start_position is 'The DFEN that every game starts from.';
