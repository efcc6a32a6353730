create or replace function chess.dfen(game chess.games) returns text
language plpgsql immutable as $$
declare
  pieces constant text := case game.active_seat when 'White' then 'PNBRQK' else 'pnbrqk' end;
  low constant integer := least(game.dice[1], game.dice[2], game.dice[3]);
  high constant integer := greatest(game.dice[1], game.dice[2], game.dice[3]);
  middle constant integer := game.dice[1] + game.dice[2] + game.dice[3] - low - high;
begin
  return coalesce(
    game.fen || ' ' || substr(pieces, low, 1) || substr(pieces, middle, 1) || substr(pieces, high, 1), game.fen
  );
end;
$$;

comment on function chess.dfen is 'The position, with the pending dice as a seventh field.';
