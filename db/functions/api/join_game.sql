create or replace function api.join_game(
  game_id uuid, token_seat chess.seat, session uuid, guest_id uuid, socket_id uuid, node_id integer
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  account_id constant uuid := identity.account_of(session);
  seat constant chess.seat :=
    coalesce(token_seat, chess.seat_of(account_id, chess.holder(game_id, 'White'), chess.holder(game_id, 'Black')));
  locked chess.locked;
  game chess.games;
begin
  if seat is null then
    locked := (chess.current(game_id), core.now());
  else
    locked := chess.lock(game_id);
  end if;
  game := locked.game;
  if game.id is null then
    return chess.not_found();
  end if;

  if seat is not null and game.phase <> 'ended' then
    if token_seat is not null then
      perform chess.claim_seat(game_id, seat, chess.player(account_id, guest_id));
    end if;
    game := chess.save(chess.connect(game, seat, socket_id, node_id, locked.moment));
  end if;
  return core.ok(chess.feed_json(
    game, seat, json_build_array(json_build_array('Snapshot', game.version, chess.snapshot(game, locked.moment)))
  ));
end;
$$;

comment on function api.join_game is
'A socket opens: it takes the token''s seat, or else its account''s, or else watches. Its first frame is a Snapshot.';
