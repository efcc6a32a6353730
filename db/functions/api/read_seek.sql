create or replace function api.read_seek(seek_id uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  moment constant timestamptz := core.now();
  seek chess.seeks;
begin
  select * into seek from chess.seeks s where s.id = seek_id;
  -- Only under the lock is it certain that no accept is about to commit.
  if found and chess.seek_ends_at(seek) <= moment then
    seek := chess.lock_seek(seek_id);
  end if;
  if seek.id is null then
    return chess.refuse_seek(seek);
  elsif seek.game_id is null then
    perform chess.visit_seek(seek_id, moment);
  end if;
  return core.ok(json_build_object(
    'matched', seek.game_id is not null, 'gameId', seek.game_id, 'seat', seek.creator_plays, 'token', null
  ));
end;
$$;

comment on function api.read_seek is
'GET /lobby/seeks/{id}, which keeps the seek open. The server has checked the secret, and fills in the token.';
