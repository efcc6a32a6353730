create or replace function chess.roll(inout game chess.games, moment timestamptz)
language plpgsql volatile as $$
begin
  if game.phase = 'seeding' then
    game.clock_starts_at := moment;
  else
    game.clock_starts_at := game.clock_starts_at + interval '0.6 s'; -- for clients to show the dice
  end if;
  game.phase := 'rolled';
  game.clock_starts_at := game.clock_starts_at + chess.bots_head_start(game);
  game.dice := chess.dice(
    game.server_seed, chess.client_seed(game, 'White'), chess.client_seed(game, 'Black'), game.roll_number
  );
  game := chess.emit(game, 'DiceRolled', json_build_object(
    'seat', game.active_seat,
    'dice', game.dice,
    'dfen', chess.dfen(game),
    'clocks', chess.clocks_json(game, moment),
    'clockStartsInMs', chess.clock_starts_in_ms(game, moment)
  ), moment);
end;
$$;

comment on function chess.roll is 'Rolls for the active seat.';
