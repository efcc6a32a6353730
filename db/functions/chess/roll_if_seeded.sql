create or replace function chess.roll_if_seeded(inout game chess.games, moment timestamptz)
language plpgsql volatile as $$
begin
  if game.phase = 'seeding' and game.paused_until is null and (game.white_seed, game.black_seed) is not null then
    game := chess.roll(game, moment);
  end if;
end;
$$;

comment on function chess.roll_if_seeded is 'Makes the first roll as soon as the game has begun and both seeds are in.';
