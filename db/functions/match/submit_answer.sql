create or replace function match.submit_answer(
  room uuid, player uuid, stage_id uuid, guess text, deadline_at timestamptz, moment timestamptz
) returns match.step
language plpgsql volatile as $$
declare
  turn record;
  progress match.progress;
begin
  select m as game, match.attempt(p, m.stage, m.stage) as attempt, r.pair_id, r.pair_version into turn
  from match.matches m
  join match.rounds r using (room_id, round)
  join match.players p on (p.room_id, p.profile_id) = (room, player)
  where m.room_id = room and m.stage_id = submit_answer.stage_id;

  if not found then
    return (progress, core.refuse(409, 'CONFLICT', 'That stage has closed.'));
  elsif turn.attempt <> 'open' then
    return (progress, core.refuse(409, 'CONFLICT', 'You have answered already.'));
  elsif content.accepts(turn.pair_id, turn.pair_version, guess) then
    progress := match.report('round.solved', match.score(turn.game, player, moment), deadline_at);
  else
    progress := match.report('stage.progressed', match.miss(turn.game, player), deadline_at);
  end if;

  if match.waiting_for(turn.game) = 0 then
    progress := match.chain(progress, match.close_stage(turn.game, moment));
  end if;
  return (progress, null::core.reply);
end;
$$;

comment on function match.submit_answer is
'Takes a player''s one answer for the stage. The guess goes no further than content.accepts.';
