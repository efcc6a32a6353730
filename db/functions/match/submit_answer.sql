create or replace function match.submit_answer(
  room uuid, player uuid, stage_id uuid, guess text, deadline_at timestamptz, moment timestamptz
) returns match.step
language plpgsql volatile as $$
declare
  turn record;
  step match.step;
  game match.matches;
begin
  select match.attempt(p, m.stage, m.stage) as attempt, r.pair_id, r.pair_version into turn
  from match.matches m
  join match.rounds r using (room_id, round)
  join match.players p on (p.room_id, p.profile_id) = (room, player)
  where m.room_id = room and m.stage_id = submit_answer.stage_id;
  if turn.attempt is distinct from 'open' then
    step.refusal := core.refuse(
      409, 'CONFLICT', case when found then 'You have answered already.' else 'That stage has closed.' end
    );
    return step;
  end if;

  step.scored := content.accepts(turn.pair_id, turn.pair_version, guess);
  update match.matches m set waiting_for = m.waiting_for - 1, solvers = m.solvers + step.scored::integer
  where m.room_id = room returning * into game;
  step.progress := case
    when step.scored then match.report('round.solved', match.score(game, player, moment), deadline_at)
    else match.report('stage.progressed', match.miss(game, player), deadline_at)
  end;

  if game.waiting_for = 0 then
    step.progress := match.chain(step.progress, match.close_stage(game, moment));
  end if;
  return step;
end;
$$;

comment on function match.submit_answer is
'Takes a player''s one answer for the stage. The guess goes no further than content.accepts.';
