create or replace function api.read_game_rating(game_id uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
begin
  if (chess.current(game_id)).ended_at is null then
    return chess.not_found();
  end if;
  return core.ok(json_build_object(
    'gameId', game_id, 'applied', true,
    'white', chess.rating_change_json(game_id, 'White'), 'black', chess.rating_change_json(game_id, 'Black')
  ));
end;
$$;

comment on function api.read_game_rating is
'GET /games/{id}/rating. Ratings commit with the result, so they are always applied.';
