create or replace function match.record_solve(inout game match.matches, profile uuid, moment timestamptz)
language plpgsql volatile as $$
declare
  earned constant integer := match.worth(game.stage);
  elapsed constant integer := match.elapsed_ms(game, moment);
begin
  game.scorecard := game.scorecard
    || json_build_object('playerId', profile, 'stage', game.stage, 'points', earned, 'elapsedMs', elapsed);
  insert into match.solves (room_id, round, profile_id, place, stage, points, elapsed_ms)
  values (game.room_id, game.round, profile, cardinality(game.scorecard), game.stage, earned, elapsed);
end;
$$;

comment on function match.record_solve is 'Records a right answer, and adds it to the scorecard.';
