create or replace function chess.archived_result(game chess.games) returns integer
language sql immutable as $$
  select case when game.winner = 'White' then 1 when game.winner = 'Black' then -1 when game.phase = 'ended' then 0 end;
$$;

comment on function chess.archived_result is 'The result as history has it, from White''s side.';
