create or replace function match.spend_answer(
  game match.matches, profile uuid, is_right boolean, out player match.players
)
language plpgsql volatile as $$
begin
  update match.players p set
    points = p.points + case when is_right then match.worth(game.stage) else 0 end,
    solved_stage = case when is_right then game.stage end,
    missed_stages = case when is_right then p.missed_stages else p.missed_stages || game.stage end
  where (p.room_id, p.profile_id) = (game.room_id, profile) and match.attempt(p, game.stage, game.stage) = 'open'
  returning * into player;
end;
$$;

comment on function match.spend_answer is 'A player after their answer. All null if they had none left in this stage.';
