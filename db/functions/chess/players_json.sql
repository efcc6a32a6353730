create or replace function chess.players_json(game chess.games) returns json
language sql stable as $$
  select json_build_object('white', chess.player_json(game, 'White'), 'black', chess.player_json(game, 'Black'));
$$;

comment on function chess.players_json is 'Both players on the wire.';
