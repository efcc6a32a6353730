create or replace function api.resign(game_id uuid, seat chess.seat) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  locked constant chess.locked := chess.lock(game_id);
  game constant chess.games := locked.game;
begin
  if game.phase = 'gate' and not chess.has_strict_gate(game.origin) then
    perform chess.save(chess.finish(game, null, 'Aborted', locked.moment));
  elsif game.phase <> 'ended' then
    perform chess.save(chess.finish(game, chess.opponent(seat), 'Resign', locked.moment));
  end if;
  return core.ok(null, 204);
end;
$$;

comment on function api.resign is 'Resign. Before a game has begun it aborts it, except at a strict gate.';
