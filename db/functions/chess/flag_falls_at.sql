create or replace function chess.flag_falls_at(game chess.games) returns timestamptz
language sql stable as $$
  select game.clock_starts_at + case
    when game.phase = 'seeding' then interval '5 s'
    when game.active_seat = 'White' then game.white_left
    else game.black_left
  end;
$$;

comment on function chess.flag_falls_at is 'When the active seat''s time, or the wait for seeds, runs out.';
