create or replace function chess.decline_draw(inout game chess.games, moment timestamptz)
language plpgsql volatile as $$
begin
  if game.clock_starts_at < moment then
    game := chess.stop_clock(game, moment);
    game.clock_starts_at := moment;
  end if;
  game := chess.emit(game, 'DrawDeclined', json_build_object('by', game.active_seat), moment);
  game := chess.roll(game, moment);
end;
$$;

comment on function chess.decline_draw is
'The active seat pays for the time that it took to answer, and gets its roll.';
