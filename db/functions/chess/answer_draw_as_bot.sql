create or replace function chess.answer_draw_as_bot(inout game chess.games, moment timestamptz)
language plpgsql volatile as $$
declare
  board constant text := split_part(game.fen, ' ', 1);
  white_lead constant integer := regexp_count(board, '[PNBRQ]') - regexp_count(board, '[pnbrq]');
  is_behind constant boolean := (case game.active_seat when 'White' then white_lead < 0 else white_lead > 0 end);
begin
  if is_behind then
    game := chess.finish(game, null, 'Draw', moment);
  else
    game := chess.decline_draw(game, moment);
  end if;
end;
$$;

comment on function chess.answer_draw_as_bot is
'The house bot takes a draw when it has fewer pieces left than its opponent, and otherwise plays on.';
