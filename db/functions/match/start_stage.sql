create or replace function match.start_stage(game match.matches, next_stage integer, moment timestamptz)
returns match.progress
language plpgsql volatile as $$
declare
  id constant uuid := core.new_id();
  unsolved constant uuid [] := array(select p.profile_id from match.unsolved(game.room_id) p);
  progress match.progress := match.report(
    'stage.started', json_build_object('round', game.round, 'stage', next_stage, 'stageId', id),
    moment + (match.rules()).stage_time
  );
begin
  update match.matches m set phase = 'answering', stage = next_stage, stage_id = id, waiting_for = cardinality(unsolved)
  where m.room_id = game.room_id;

  if next_stage > 1 then
    progress.events := progress.events || row(
      'hint.shown',
      json_build_object('round', game.round, 'index', next_stage - 1, 'hint', (game.puzzle).hints[next_stage - 1]),
      unsolved
    )::match.event;
  end if;
  return progress;
end;
$$;

comment on function match.start_stage is
'Opens a stage under a new id, and gives its hint to those who have not solved.';
