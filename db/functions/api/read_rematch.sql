create or replace function api.read_rematch(game_id uuid, session uuid, has_token boolean, token_seat chess.seat)
returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  account_id constant uuid := case when session is not null then identity.account_of(session) end;
  moment constant timestamptz := core.now();
  offer constant rematch.offers := rematch.current(game_id, moment);
  seat constant chess.seat := rematch.seat_of(offer, account_id, token_seat);
begin
  if seat is null then
    return rematch.refuse_stranger(offer, has_token or account_id is not null);
  elsif offer.phase in ('running', 'ineligible') then
    return rematch.refuse_without_offer(offer);
  end if;
  return core.ok(rematch.private_view(offer, seat, moment));
end;
$$;

comment on function api.read_rematch is
'GET /games/{id}/rematch. `token_seat` is the seat whose token the server verified.';
