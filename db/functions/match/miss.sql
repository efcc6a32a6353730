create or replace function match.miss(game match.matches, player uuid) returns json
language plpgsql volatile as $$
begin
  update match.players p set missed_stages = p.missed_stages || game.stage
  where (p.room_id, p.profile_id) = (game.room_id, player);
  return json_build_object('round', game.round, 'stageId', game.stage_id, 'waitingFor', game.waiting_for);
end;
$$;

comment on function match.miss is
'Spends a player''s answer for the stage. The room is told that one came, and not whose.';
