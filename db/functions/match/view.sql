create or replace function match.view(room uuid, viewer uuid) returns match.view
language plpgsql stable as $$
declare
  stages constant integer := cardinality((match.rules()).stage_points);
  state record;
  game match.matches;
  player match.players;
  pair content.pair_versions;
  category content.categories;
  attempts text [] := array[]::text [];
begin
  select m, p, r.category_id, r.pair_id, r.pair_version into state
  from match.matches m
  left join match.rounds r using (room_id, round)
  left join match.players p on (p.room_id, p.profile_id) = (room, viewer)
  where m.room_id = room;
  if not found then
    return null;
  end if;
  game := state.m;
  player := state.p;
  pair := content.pair_version(state.pair_id, state.pair_version);
  category := content.category(state.category_id);

  -- A viewer has seen one stage for each attempt, and a hint in each of them but the first.
  if game.round > 0 and player.profile_id is not null then
    for stage in 1..coalesce(player.solved_stage, game.stage, stages) loop
      attempts := attempts || match.attempt(player, stage, game.stage);
    end loop;
  end if;

  return (json_build_object(
    'round', greatest(game.round, 1), 'phase', game.phase, 'chooserId', game.chooser_id,
    'categories', case when game.chooser_id is null then '[]' else match.category_menu() end,
    'category', category.name, 'background', category.background, 'prompt', pair.prompt,
    'stage', game.stage, 'stageId', game.stage_id, 'worth', (match.rules()).stage_points[game.stage],
    'waitingFor', game.waiting_for,
    'hints', coalesce(pair.hints[1:cardinality(attempts) - 1], '{}'), 'attempts', attempts,
    'scorecard', case when game.solvers = 0 then '[]' else match.scorecard(game) end,
    'answer', case when game.phase = 'summary' then pair.answer end
  ), case when game.chooser_id = viewer then 'category' when 'open' = any(attempts) then 'answer' end);
end;
$$;

comment on function match.view is
'All that one player may know of the match. Null before it starts.';
