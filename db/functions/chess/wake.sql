create or replace function chess.wake(game_id uuid, horizon timestamptz) returns timestamptz
language plpgsql volatile as $$
declare
  game chess.games;
begin
  select * into game from chess.games g where g.id = game_id and g.ended_at is null for no key update;
  if chess.is_behind(game, horizon) then
    game := chess.catch_up(game, horizon);
  end if;
  return game.due_at;
end;
$$;

comment on function chess.wake is 'The sweep''s handler for a game.';
