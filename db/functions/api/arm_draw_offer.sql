create or replace function api.arm_draw_offer(game_id uuid, seat chess.seat, armed boolean) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  game chess.games := (chess.lock(game_id)).game;
begin
  if game.phase = 'ended' then
    return core.ok('{"armed":false,"reason":"the game is over"}');
  elsif armed and not chess.may_offer_draw(game, seat) then
    return core.ok('{"armed":false,"reason":"the next offer is the opponent''s"}');
  end if;
  game.armed := array_remove(game.armed, seat) || case when armed then array[seat] end;
  perform chess.save(game);
  perform core.announce(game_id); -- for the seat's other sockets
  return core.ok(json_build_object('armed', armed));
end;
$$;

comment on function api.arm_draw_offer is 'ArmDrawOffer: whether the seat''s next turn or pass carries a draw offer.';
