create or replace function chess.own_game_json(game chess.games, account_id uuid) returns json
language plpgsql stable as $$
declare
  seat constant chess.seat := chess.seat_of(account_id, chess.holder(game.id, 'White'), chess.holder(game.id, 'Black'));
begin
  return json_build_object(
    'gameId', game.id,
    'createdAt', core.iso(game.created_at),
    'seat', seat,
    'players', chess.players_json(game),
    'timeControl', chess.time_control_json(game.time_control),
    'rated', game.rated,
    'over', case when game.phase = 'ended' then chess.over_json(game) end,
    'ratingChange', case when game.rated then chess.rating_change_json(game.id, seat) end
  );
end;
$$;

comment on function chess.own_game_json is 'A line in the list of an account''s games.';
