create or replace function api.accept_seek(seek_id uuid, session uuid, guest_id uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  accepter constant chess.player := chess.player(identity.account_of(session), guest_id);
  seek constant chess.seeks := chess.lock_seek(seek_id);
  pair record;
begin
  if accepter is null then
    return core.refuse(400, 'invalid_request', 'A guest must send `accepter`, a UUID.');
  elsif seek.id is null or seek.game_id is not null then
    return chess.refuse_seek(seek);
  elsif accepter = seek.creator then
    return core.refuse(400, 'own_seek', 'That seek is your own.');
  elsif seek.rated and accepter.account_id is null then
    return core.refuse(403, 'account_required', 'Sign in to play a rated game.');
  elsif not chess.is_admissible(seek.time_control, seek.rated, seek.creator, accepter) then
    return core.refuse(409, 'settings_unavailable', 'This service no longer offers that time control.');
  end if;

  pair := chess.pair('seek', seek.time_control, seek.rated, seek.creator, accepter, core.now());
  update chess.seeks s
  set game_id = pair.game_id, creator_plays = pair.one_plays, join_deadline_at = pair.join_deadline_at
  where s.id = seek_id;
  perform chess.announce_seek(seek_id);
  return core.ok(json_build_object('gameId', pair.game_id, 'seat', chess.opponent(pair.one_plays)), 201);
end;
$$;

comment on function api.accept_seek is 'POST /lobby/seeks/{id}/accept. The server adds the seat''s token.';
