create or replace function api.submit_turn(
  game_id uuid, seat chess.seat, dfen text, moves text [], fen_after text, king_captured boolean, offer_draw boolean
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  locked constant chess.locked := chess.lock(game_id);
  game constant chess.games := locked.game;
begin
  if game.phase = 'ended' then
    return core.ok(null, 204);
  elsif game.phase <> 'rolled' or game.active_seat <> seat then
    return chess.reject(game, seat, 'not your turn', locked.moment);
  elsif dfen is distinct from chess.dfen(game) then
    return core.ok(to_json(chess.dfen(game)), 409);
  elsif fen_after is null then
    return chess.reject(game, seat, 'illegal turn', locked.moment);
  end if;
  perform chess.save(chess.play_turn(game, moves, fen_after, king_captured, offer_draw, locked.moment));
  return core.ok(null, 204);
end;
$$;

comment on function api.submit_turn is
'SubmitTurn, with the referee''s verdict on it in the position `dfen`: `fen_after`, or null if it is illegal.
If the game stands elsewhere, the answer is 409 with its position, and the node judges again.';
