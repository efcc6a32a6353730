create or replace function chess.offer_draw(inout game chess.games, seat chess.seat, moment timestamptz)
language plpgsql volatile as $$
begin
  game.phase := 'draw_offered';
  game.last_offerer := seat;
  game.armed := array_remove(game.armed, seat);
  game := chess.emit(game, 'DrawOffered', json_build_object(
    'by', seat,
    'clocks', chess.clocks_json(game, moment),
    'clockStartsInMs', chess.clock_starts_in_ms(game, moment)
  ), moment);
end;
$$;

comment on function chess.offer_draw is 'The opponent''s roll now waits, on their clock, for their answer.';
