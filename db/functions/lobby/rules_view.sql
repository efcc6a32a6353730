create or replace function lobby.rules_view() returns json
language sql stable as $$
  select json_build_object(
    'version', 1, 'minPlayers', room.min_players, 'maxPlayers', room.max_players,
    'rounds', game.rounds, 'stagePoints', game.stage_points, 'stageSeconds', core.ms(game.stage_time) / 1000,
    'choiceSeconds', core.ms(game.choice_time) / 1000, 'summarySeconds', core.ms(game.summary_time) / 1000,
    'countdownSeconds', core.ms(room.countdown_time) / 1000, 'holdoutSeconds', core.ms(room.holdout_time) / 1000,
    'reactionCooldownSeconds', core.ms(room.reaction_cooldown) / 1000, 'reactions', room.reactions
  )
  from lobby.rules() room, match.rules() game;
$$;

comment on function lobby.rules_view is 'The rules, for a client to explain them.';
