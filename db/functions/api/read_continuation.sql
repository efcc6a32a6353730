create or replace function api.read_continuation(game_id uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  moment constant timestamptz := core.now();
  offer constant rematch.offers := rematch.current(game_id, moment);
begin
  if offer.source_id is null then
    return chess.not_found();
  end if;
  return core.ok(rematch.public_view(offer, moment));
end;
$$;

comment on function api.read_continuation is 'GET /games/{id}/continuation.';
