create or replace function api.submit_seed(game_id uuid, seat chess.seat, seed text) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  locked constant chess.locked := chess.lock(game_id);
  game chess.games := locked.game;
begin
  if game.phase in ('gate', 'seeding') and char_length(seed) between 16 and 256 then
    if seat = 'White' then
      game.white_seed := coalesce(game.white_seed, seed);
    else
      game.black_seed := coalesce(game.black_seed, seed);
    end if;
    perform chess.save(chess.roll_if_seeded(game, locked.moment));
  end if;
  return core.ok(null, 204);
end;
$$;

comment on function api.submit_seed is
'SubmitSeed. Clients send it on every connection, so a repeated or late one is ignored.';
