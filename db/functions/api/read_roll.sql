create or replace function api.read_roll(game_id uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  game constant chess.games := chess.current(game_id);
begin
  if game.id is null then
    return chess.not_found();
  end if;
  return core.ok(
    json_build_object('version', game.version, 'dfen', chess.dfen(game), 'dicePending', game.phase = 'rolled')
  );
end;
$$;

comment on function api.read_roll is 'GET /games/{id}/moves. The server adds the tree.';
