create or replace function api.follow_game(game_id uuid, after integer, seat chess.seat, session uuid)
returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  game constant chess.games := chess.current(game_id);
  frames json;
begin
  if session is not null and identity.account_of(session) is null then
    return core.refuse(401, 'authentication_required');
  end if;
  select array_to_json(array(
    select json_build_array(e.kind, e.sequence, e.payload) from core.events_after(game_id, after) e
    where e.sequence <= game.version
  )) into frames;
  return core.ok(chess.feed_json(game, seat, frames));
end;
$$;

comment on function api.follow_game is
'The frames that a socket has yet to send. `session` is set if that is what gave it its seat, which then ends with it.';
