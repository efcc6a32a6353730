create or replace function api.pass_turn(game_id uuid, roll_number integer, fen_after text) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  locked constant chess.locked := chess.lock(game_id);
  game constant chess.games := locked.game;
begin
  if game.phase = 'rolled' and game.roll_number = roll_number then
    perform chess.save(chess.play_turn(game, '{}', fen_after, false, false, locked.moment));
  end if;
  return core.ok(null, 204);
end;
$$;

comment on function api.pass_turn is 'From any node that meets a roll with no legal turn. It is harmless to repeat.';
