create or replace function match.submit_answer(
  room uuid, profile uuid, stage_id uuid, guess text, deadline_at timestamptz, moment timestamptz
) returns match.step
language plpgsql volatile as $$
declare
  game match.matches;
  player match.players;
  step match.step;
begin
  select * into game from match.matches m where m.room_id = room and m.stage_id = submit_answer.stage_id;
  if not found then
    step.refusal := core.refuse(409, 'CONFLICT', 'That stage has closed.');
    return step;
  end if;
  player := match.spend_answer(game, profile, content.accepts((game.puzzle).accepted, guess));
  if player.profile_id is null then
    step.refusal := core.refuse(409, 'CONFLICT', 'You have answered already.');
    return step;
  end if;

  game.waiting_for := game.waiting_for - 1;
  if player.solved_stage is null then
    -- The room is told that an answer came, and not whose.
    step.progress := match.report('stage.progressed', json_build_object(
      'round', game.round, 'stageId', game.stage_id, 'waitingFor', game.waiting_for
    ), deadline_at);
  else
    game := match.record_solve(game, profile, moment);
    step.new_points := player.points;
    step.progress := match.report('round.solved', json_build_object(
      'round', game.round, 'playerId', profile, 'stage', game.stage, 'points', match.worth(game.stage),
      'elapsedMs', match.elapsed_ms(game, moment), 'waitingFor', game.waiting_for
    ), deadline_at);
  end if;
  update match.matches m set waiting_for = game.waiting_for, scorecard = game.scorecard where m.room_id = room;

  if game.waiting_for = 0 then
    step.progress := match.chain(step.progress, match.close_stage(game, moment));
  else
    step.view := match.show(game, player);
  end if;
  return step;
end;
$$;

comment on function match.submit_answer is
'Takes a player''s one answer for the stage. The guess goes no further than content.accepts.';
