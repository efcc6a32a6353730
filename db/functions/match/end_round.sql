create or replace function match.end_round(game match.matches, moment timestamptz) returns match.progress
language plpgsql volatile as $$
declare
  is_last constant boolean := game.round = (match.rules()).rounds;
  chooser uuid;
  progress match.progress;
begin
  select s.profile_id into chooser
  from match.solves s join match.players p using (room_id, profile_id)
  where (s.room_id, s.round, s.place) = (game.room_id, game.round, 1) and not p.has_left and not is_last;

  update match.matches m set phase = 'summary', stage = null, stage_id = null, waiting_for = null, chooser_id = chooser
  where m.room_id = game.room_id;
  insert into match.unhinted_rounds (profile_id, round_id, ended_at)
  select s.profile_id, r.id, moment from match.rounds r join match.solves s using (room_id, round)
  where (r.room_id, r.round, s.stage) = (game.room_id, game.round, 1);

  progress := match.report(
    'round.ended',
    json_build_object(
      'round', game.round, 'answer', (game.puzzle).answer, 'scorecard', game.scorecard, 'chooserId', chooser
    ),
    moment + case when chooser is null then (match.rules()).summary_time else (match.rules()).choice_time end
  );
  if is_last then
    return match.chain(progress, match.finish(game.room_id, moment));
  end if;
  return progress;
end;
$$;

comment on function match.end_round is 'Reveals the answer. The first solver, if still here, picks the next category.';
