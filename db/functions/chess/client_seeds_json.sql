create or replace function chess.client_seeds_json(game chess.games) returns json
language sql stable as $$
  select json_build_object('white', chess.client_seed(game, 'White'), 'black', chess.client_seed(game, 'Black'));
$$;

comment on function chess.client_seeds_json is 'The seats'' seeds on the wire, for a game that has ended.';
