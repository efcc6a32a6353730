create or replace function api.read_continuation(game_id uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
<<one_query>>
begin
  return (
    select case when (offer).source_id is null then chess.not_found() else core.ok(rematch.public_view(offer, moment)) end
    from (select core.now()) clock (moment)
    left join rematch.stored(game_id) stored on true
    cross join lateral (select rematch.current(game_id, stored, moment)) standing (offer)
  );
end;
$$;

comment on function api.read_continuation is 'GET /games/{id}/continuation.';
