create or replace function match.choose_category(room uuid, player uuid, category uuid, moment timestamptz)
returns match.step
language plpgsql volatile as $$
declare
  game match.matches;
  step match.step;
begin
  select * into game from match.matches m where m.room_id = room;
  if game.phase = 'answering' then
    step.refusal := core.refuse(409, 'CONFLICT', 'The category has been chosen.');
  elsif game.chooser_id is distinct from player then
    step.refusal := core.refuse(403, 'NOT_AUTHORIZED', 'It is not your turn to choose.');
  elsif not exists (select from content.playable_categories() c where c.id = category) then
    step.refusal := core.refuse(404, 'NOT_FOUND', 'That category cannot be played.');
  else
    step.progress := match.start_round(room, category, moment);
  end if;
  return step;
end;
$$;

comment on function match.choose_category is 'The chooser starts the next round.';
