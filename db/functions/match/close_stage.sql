create or replace function match.close_stage(game match.matches, moment timestamptz) returns match.progress
language plpgsql volatile as $$
begin
  if game.stage < cardinality((match.rules()).stage_points) and exists (select from match.unsolved(game.room_id)) then
    return match.start_stage(game, game.stage + 1, moment);
  end if;
  return match.end_round(game, moment);
end;
$$;

comment on function match.close_stage is
'Goes on to the next hint, or ends the round when there is none or everyone has solved.';
