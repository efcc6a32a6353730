create or replace function match.score(game match.matches, player uuid, moment timestamptz) returns json
language plpgsql volatile as $$
declare
  earned constant integer := (match.rules()).stage_points[game.stage];
  elapsed constant integer := core.ms(moment - game.round_started_at);
begin
  insert into match.solves (room_id, round, profile_id, place, stage, points, elapsed_ms)
  values (game.room_id, game.round, player, game.solvers, game.stage, earned, elapsed);
  update match.players p set points = p.points + earned, solved_stage = game.stage
  where (p.room_id, p.profile_id) = (game.room_id, player);

  return json_build_object(
    'round', game.round, 'playerId', player, 'stage', game.stage, 'points', earned, 'elapsedMs', elapsed,
    'waitingFor', game.waiting_for
  );
end;
$$;

comment on function match.score is 'Records a solve, and returns what the room is told of it.';
