create or replace function match.on_departure(room uuid, player uuid, deadline_at timestamptz, moment timestamptz)
returns match.progress
language plpgsql volatile as $$
declare
  game match.matches;
begin
  update match.players p set has_left = true where (p.room_id, p.profile_id) = (room, player);
  select * into game from match.matches m where m.room_id = room;

  if game.chooser_id = player or (game.phase = 'answering' and match.waiting_for(game) = 0) then
    return match.on_deadline(room, moment);
  end if;
  return ('{}'::match.event [], deadline_at);
end;
$$;

comment on function match.on_departure is
'A player who leaves keeps their score, and the match waits for them no longer.';
