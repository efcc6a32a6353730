create or replace function chess.client_seed(game chess.games, seat chess.seat) returns text
language sql stable as $$
  select coalesce(case seat when 'White' then game.white_seed else game.black_seed end, concat(game.id, ':', seat));
$$;

comment on function chess.client_seed is 'The seed that a seat sent, or else one that names nobody.';
