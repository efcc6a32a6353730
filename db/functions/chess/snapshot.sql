create or replace function chess.snapshot(game chess.games, moment timestamptz) returns json
language plpgsql stable as $$
begin
  return json_build_object('state', chess.state_json(game, moment), 'history', array_to_json(array(
    select json_build_object('seat', t.seat, 'dice', t.dice, 'moves', t.moves, 'fenAfter', t.fen_after)
    from chess.turns_of(game) t
  )));
end;
$$;

comment on function chess.snapshot is 'All that a socket needs to show a game from nothing.';
