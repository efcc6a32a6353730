create or replace function chess.current(game_id uuid) returns chess.games
language plpgsql volatile as $$
declare
  game chess.games;
begin
  select * into game from chess.games g where g.id = game_id;
  if chess.is_behind(game, core.now()) then
    game := (chess.lock(game_id)).game;
  end if;
  return game;
end;
$$;

comment on function chess.current is
'A game as it stands now, for a read. It takes the lock only if something is overdue.';
