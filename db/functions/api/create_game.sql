create or replace function api.create_game(
  session uuid, white_guest uuid, black_guest uuid, time_control chess.time_control
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  account_id constant uuid := identity.account_of(session);
  white constant chess.player := chess.player(account_id, white_guest);
  black constant chess.player := chess.player(account_id, black_guest);
  game chess.games;
begin
  if white is null or black is null then
    return core.refuse(400, 'invalid_request', 'A guest must send `white` and `black`, each a UUID.');
  elsif not chess.is_admissible(time_control, false, white, black) then
    return chess.not_admissible();
  end if;
  game := chess.create_game('friend', time_control, false, white, black, core.now());
  return core.ok(json_build_object('gameId', game.id, 'commit', chess.commitment(game)), 201);
end;
$$;

comment on function api.create_game is 'POST /games: a casual game to share by link. The server adds the seat tokens.';
