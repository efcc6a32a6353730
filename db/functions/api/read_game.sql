create or replace function api.read_game(game_id uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  game constant chess.games := chess.current(game_id);
begin
  if game.id is null then
    return chess.not_found();
  end if;
  return core.ok(chess.state_json(game, core.now()));
end;
$$;

comment on function api.read_game is 'GET /games/{id}.';
