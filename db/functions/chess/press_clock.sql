create or replace function chess.press_clock(inout game chess.games, micro_moves integer, moment timestamptz)
language plpgsql stable as $$
declare
  -- A pass is free, and earns no increment.
  charged_until constant timestamptz := case when micro_moves > 0 then moment end;
  time_left interval := chess.time_left(game, game.active_seat, charged_until);
begin
  if (game.time_control).pace in ('PerMove', 'Unlimited') then
    time_left := chess.full_clock(game.time_control);
  elsif micro_moves > 0 then
    time_left := time_left + (game.time_control).increment * interval '1 s';
  end if;

  if game.active_seat = 'White' then
    game.white_left := time_left;
  else
    game.black_left := time_left;
  end if;
  game.active_seat := chess.opponent(game.active_seat);
  game.clock_starts_at := case
    when game.paused_until is not null then null
    when micro_moves = 0 then moment + interval '1.5 s'
    else moment + micro_moves * interval '1 s'
  end;
end;
$$;

comment on function chess.press_clock is
'Hands the turn over. The opponent''s clock starts late, by as long as clients take to show the turn.';
