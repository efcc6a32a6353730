create or replace function match.on_departure(room uuid, player uuid, deadline_at timestamptz, moment timestamptz)
returns match.progress
language plpgsql volatile as $$
declare
  leaver match.players;
  game match.matches;
begin
  update match.players p set has_left = true where (p.room_id, p.profile_id) = (room, player) returning * into leaver;
  update match.matches m set waiting_for = m.waiting_for - (match.attempt(leaver, m.stage, m.stage) = 'open')::integer
  where m.room_id = room returning * into game;

  if game.chooser_id = player or game.waiting_for = 0 then
    return match.on_deadline(room, moment);
  end if;
  return ('{}'::match.event [], deadline_at);
end;
$$;

comment on function match.on_departure is
'A player who leaves keeps their score, and the match waits for them no longer.';
