create or replace function api.leave_game(game_id uuid, socket_id uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  locked constant chess.locked := chess.lock(game_id);
begin
  delete from chess.sockets s where s.game_id = leave_game.game_id and s.id = socket_id;
  if found then
    perform chess.save(chess.note_presence(locked.game, locked.moment));
  end if;
  return core.ok(null, 204);
end;
$$;

comment on function api.leave_game is 'A seat''s socket has closed. If it was the last, the seat''s grace starts.';
