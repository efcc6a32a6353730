create or replace function match.scorecard(game match.matches) returns json
language plpgsql stable as $$
begin
  return array_to_json(array(
    select solve from (
      select s.profile_id as "playerId", s.stage, s.points, s.elapsed_ms as "elapsedMs"
      from match.solves s where (s.room_id, s.round) = (game.room_id, game.round) order by s.place
    ) solve
  ));
end;
$$;

comment on function match.scorecard is 'Who has solved the latest round, first solver first.';
