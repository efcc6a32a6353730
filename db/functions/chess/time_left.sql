create or replace function chess.time_left(game chess.games, seat chess.seat, moment timestamptz) returns interval
language sql stable as $$
  select case
    when seat = game.active_seat and game.phase <> 'seeding' and game.clock_starts_at < moment
      then greatest(chess.flag_falls_at(game) - moment, interval '0')
    when seat = 'White' then game.white_left
    else game.black_left
  end;
$$;

comment on function chess.time_left is 'What a seat''s clock shows at a moment.';
