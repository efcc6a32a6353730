create or replace function api.play_bot_turn(
  game_id uuid, roll_number integer, moves text [], fen_after text, king_captured boolean
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  locked constant chess.locked := chess.lock(game_id);
  game constant chess.games := locked.game;
begin
  if game.phase = 'rolled' and game.roll_number = roll_number and chess.is_bots_turn(game) then
    perform chess.save(chess.play_turn(game, moves, fen_after, king_captured, false, locked.moment));
  end if;
  return core.ok(null, 204);
end;
$$;

comment on function api.play_bot_turn is
'From any node that meets the bot''s roll. The first counts, so it is harmless to repeat.';
