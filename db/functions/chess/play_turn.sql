create or replace function chess.play_turn(
  inout game chess.games, moves text [], fen_after text, king_captured boolean, offer_draw boolean, moment timestamptz
)
language plpgsql volatile as $$
declare
  mover constant chess.seat := game.active_seat;
begin
  insert into chess.turns (game_id, roll_number, seat, dice, moves, fen_after)
  values (game.id, game.roll_number, mover, game.dice, moves, fen_after);
  game.fen := fen_after;
  game.roll_number := game.roll_number + 1;
  game.dice := null;
  game := chess.emit(game, 'TurnPlayed', json_build_object('seat', mover, 'moves', moves, 'fenAfter', fen_after), moment);

  if king_captured then
    game := chess.finish(game, mover, 'KingCaptured', moment);
    return;
  end if;

  game := chess.press_clock(game, cardinality(moves), moment);
  if split_part(fen_after, ' ', 5)::integer >= 100 or game.roll_number >= 5000 then
    game := chess.finish(game, null, 'Draw', moment);
  elsif (offer_draw or mover = any(game.armed)) and chess.may_offer_draw(game, mover) then
    game := chess.offer_draw(game, mover, moment);
    if chess.is_bots_turn(game) then
      game := chess.answer_draw_as_bot(game, moment);
    end if;
  else
    game := chess.roll(game, moment);
  end if;
end;
$$;

comment on function chess.play_turn is
'Records a turn or a pass that the referee found legal, and what follows: the end, a draw offer, or the next roll.';
