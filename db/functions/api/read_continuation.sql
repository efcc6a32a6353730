create or replace function api.read_continuation(game_id uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
<<one_query>>
begin
  return rematch.tell_anyone(game_id, (select o from rematch.offers o where o.source_id = game_id));
end;
$$;

comment on function api.read_continuation is 'GET /games/{id}/continuation.';
