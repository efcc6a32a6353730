create or replace function api.cancel_seek(seek_id uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  seek constant chess.seeks := chess.lock_seek(seek_id);
begin
  if seek.id is null or seek.game_id is not null then
    return chess.refuse_seek(seek);
  end if;
  perform chess.drop_seek(seek_id);
  return core.ok(null, 204);
end;
$$;

comment on function api.cancel_seek is 'DELETE /lobby/seeks/{id}. The server has checked the secret.';
