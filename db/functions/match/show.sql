create or replace function match.show(game match.matches, player match.players) returns match.view
language plpgsql stable as $$
declare
  stages constant integer := cardinality((match.rules()).stage_points);
  puzzle constant match.puzzle := game.puzzle;
  attempts text [] := array[]::text [];
begin
  -- A viewer has seen one stage for each attempt, and a hint in each of them but the first.
  if game.round > 0 and player.profile_id is not null then
    for stage in 1..coalesce(player.solved_stage, game.stage, stages) loop
      attempts := attempts || match.attempt(player, stage, game.stage);
    end loop;
  end if;

  return (json_build_object(
    'round', greatest(game.round, 1), 'phase', game.phase, 'chooserId', game.chooser_id,
    'categories', case when game.chooser_id is null then '[]' else match.category_menu() end,
    'category', puzzle.category, 'background', puzzle.background, 'prompt', puzzle.prompt,
    'stage', game.stage, 'stageId', game.stage_id, 'worth', match.worth(game.stage),
    'waitingFor', game.waiting_for,
    'hints', coalesce(puzzle.hints[1:cardinality(attempts) - 1], '{}'), 'attempts', attempts,
    'scorecard', game.scorecard, 'answer', case when game.phase = 'summary' then puzzle.answer end
  ), case when game.chooser_id = player.profile_id then 'category' when 'open' = any(attempts) then 'answer' end);
end;
$$;

comment on function match.show is 'All that one player may know of the match.';
