create or replace function api.create_bot_game(session uuid, guest_id uuid, time_control chess.time_control)
returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  person constant chess.player := chess.player(identity.account_of(session), coalesce(guest_id, gen_random_uuid()));
  bot constant chess.player := chess.player(null, null);
  pair record;
  game chess.games;
begin
  if not chess.is_admissible(time_control, false, person, bot) then
    return chess.not_admissible();
  end if;
  pair := chess.pair('bot', time_control, false, person, bot, core.now());

  -- The bot takes the seed of a silent seat at once, so the first roll waits only for the person's.
  game := chess.current(pair.game_id);
  if pair.one_plays = 'White' then
    game.black_seed := chess.client_seed(game, 'Black');
  else
    game.white_seed := chess.client_seed(game, 'White');
  end if;
  perform chess.save(game);
  return core.ok(json_build_object('gameId', game.id, 'seat', pair.one_plays), 201);
end;
$$;

comment on function api.create_bot_game is 'POST /games/bot. The server adds the seat''s token.';
