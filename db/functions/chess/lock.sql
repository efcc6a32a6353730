create or replace function chess.lock(game_id uuid) returns chess.locked
language plpgsql volatile as $$
declare
  game chess.games;
  moment timestamptz;
begin
  select * into game from chess.games g where g.id = game_id for no key update;
  moment := core.now_for_deadline(game.due_at);
  if chess.is_behind(game, moment) then
    game := chess.catch_up(game, moment);
  end if;
  return (game, moment);
end;
$$;

comment on function chess.lock is 'How a command starts: locks the game, reads the clock, applies what is overdue.';
