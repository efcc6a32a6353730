create or replace function match.on_deadline(room uuid, moment timestamptz) returns match.progress
language plpgsql volatile as $$
declare
  game match.matches;
begin
  select * into game from match.matches m where m.room_id = room;
  if game.phase = 'answering' then
    return match.close_stage(game, moment);
  end if;
  return match.start_round(room, match.draw_category(), moment);
end;
$$;

comment on function match.on_deadline is 'Time is up: the stage closes, or the category that nobody chose is drawn.';
