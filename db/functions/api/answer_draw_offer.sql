create or replace function api.answer_draw_offer(game_id uuid, seat chess.seat, accept boolean) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  locked constant chess.locked := chess.lock(game_id);
  game constant chess.games := locked.game;
begin
  if game.phase = 'draw_offered' and game.active_seat = seat then
    perform chess.save(case
      when accept then chess.finish(game, null, 'Draw', locked.moment)
      else chess.decline_draw(game, locked.moment)
    end);
  elsif game.phase <> 'ended' then
    return chess.reject(game, seat, 'not your turn', locked.moment);
  end if;
  return core.ok(null, 204);
end;
$$;

comment on function api.answer_draw_offer is 'RespondDraw.';
