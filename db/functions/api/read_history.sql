create or replace function api.read_history(game_id uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  game constant chess.games := chess.current(game_id);
begin
  if game.ended_at is null then
    return chess.not_found();
  end if;
  return core.ok(json_build_object(
    'gameId', game.id,
    'players', chess.players_json(game),
    'rated', game.rated,
    'timeControl', chess.time_control_json(game.time_control),
    'result', chess.archived_result(game),
    'termination', chess.archived_termination(game),
    'finishedAt', core.iso(game.ended_at),
    'initialDfen', chess.start_position(),
    'turns', array_to_json(array(
      select json_build_object(
        'turnNumber', t.roll_number + 1, 'activeColor', t.seat, 'dice', t.dice, 'moves', t.moves, 'fenAfter', t.fen_after
      )
      from chess.turns_of(game) t
    )),
    'fairness', json_build_object(
      'commit', chess.commitment(game),
      'seed', encode(game.server_seed, 'hex'),
      'clientSeeds', chess.client_seeds_json(game)
    )
  ));
end;
$$;

comment on function api.read_history is
'GET /games/{id}/history: a finished game, with what it takes to check its dice.';
