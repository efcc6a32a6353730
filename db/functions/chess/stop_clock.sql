create or replace function chess.stop_clock(inout game chess.games, moment timestamptz)
language plpgsql stable as $$
begin
  if game.active_seat = 'White' then
    game.white_left := chess.time_left(game, 'White', moment);
  else
    game.black_left := chess.time_left(game, 'Black', moment);
  end if;
  game.clock_starts_at := null;
end;
$$;

comment on function chess.stop_clock is 'Charges the active seat for its time until the moment.';
