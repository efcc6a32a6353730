create or replace function api.read_rematch(game_id uuid, session uuid, has_token boolean, token_seat chess.seat)
returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
<<one_query>>
begin
  return rematch.tell_seat(
    game_id, (select o from rematch.offers o where o.source_id = game_id),
    identity.account_of(session), has_token, token_seat
  );
end;
$$;

comment on function api.read_rematch is
'GET /games/{id}/rematch. `token_seat` is the seat whose token the server verified.';
