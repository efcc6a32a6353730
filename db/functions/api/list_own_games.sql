create or replace function api.list_own_games(session uuid, page text, size integer) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  account constant uuid := identity.account_of(session);
  ids uuid [];
  id uuid;
  games json [] := '{}'::json [];
begin
  if account is null then
    return core.refuse(401, 'authentication_required', 'Sign in first.');
  elsif page !~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then
    return chess.refuse_page();
  end if;
  -- An id starts with its time. The creator of a friend game holds both seats.
  ids := array(
    select distinct s.game_id from chess.seats s
    where s.account_id = account and s.game_id < coalesce(page, 'ffffffff-ffff-ffff-ffff-ffffffffffff')::uuid
    order by s.game_id desc limit size + 1
  );
  foreach id in array ids[:size] loop
    games := games || chess.own_game_json(chess.current(id), account);
  end loop;
  return core.ok(json_build_object('games', games, 'nextPage', case when cardinality(ids) > size then ids[size] end));
end;
$$;

comment on function api.list_own_games is 'GET /games/mine, newest first. `page` is the last game of the page before.';
