create or replace function api.find_game(game_id uuid) returns core.reply
language plpgsql stable security definer set search_path = pg_catalog, pg_temp as $$
begin
  return case when exists (select from chess.games g where g.id = game_id) then core.ok(null, 204) else chess.not_found() end;
end;
$$;

comment on function api.find_game is 'Whether a game exists, before a socket''s handshake is accepted.';
