create or replace function chess.begin(inout game chess.games, moment timestamptz)
language plpgsql volatile as $$
begin
  game.phase := 'seeding';
  game.begun_at := moment;
  game.clock_starts_at := moment;
  game.version := game.version + 1;
  perform core.emit(game.id, game.version, 'Snapshot', chess.snapshot(game, moment), moment);
  game := chess.roll_if_seeded(game, moment);
end;
$$;

comment on function chess.begin is 'Opens the gate. No clock runs until the first roll.';
