create or replace function match.start_round(room uuid, category uuid, moment timestamptz) returns match.progress
language plpgsql volatile as $$
declare
  pair constant content.pair_versions := content.draw_pair(
    category, array(select r.pair_id from match.rounds r where r.room_id = room order by r.round)
  );
  topic constant content.categories := content.category(category);
  game match.matches;
begin
  -- Moderators have emptied the whole catalog, or just now this category, under a running match.
  if category is null then
    return match.finish(room, moment);
  elsif pair.pair_id is null then
    return match.start_round(room, match.draw_category(), moment);
  end if;

  update match.matches m set
    round = m.round + 1, round_started_at = moment, chooser_id = null, scorecard = '{}',
    puzzle = (topic.name, topic.background, pair.prompt, pair.answer, pair.hints, pair.accepted)
  where m.room_id = room returning * into game;
  insert into match.rounds (room_id, round, id, category_id, pair_id, pair_version)
  values (room, game.round, core.new_id(), category, pair.pair_id, pair.version);
  update match.players p set solved_stage = null, missed_stages = '{}' where p.room_id = room;

  return match.chain(
    match.report('round.started', json_build_object(
      'round', game.round, 'category', topic.name, 'prompt', pair.prompt
    ), null),
    match.start_stage(game, 1, moment)
  );
end;
$$;

comment on function match.start_round is 'Draws a pair that this match has not used, and opens the first stage.';
