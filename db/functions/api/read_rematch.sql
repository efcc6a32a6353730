create or replace function api.read_rematch(game_id uuid, session uuid, has_token boolean, token_seat chess.seat)
returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
<<one_query>>
begin
  return (
    select case
      when seat is null then rematch.refuse_stranger(offer, has_token or account_id is not null)
      when (offer).phase in ('running', 'ineligible') then rematch.refuse_without_offer(offer)
      else core.ok(rematch.private_view(offer, seat, moment))
    end
    from (select identity.account_of(session), core.now()) caller (account_id, moment)
    left join rematch.stored(game_id) stored on true
    cross join lateral (select rematch.current(game_id, stored, moment)) standing (offer)
    cross join lateral (select rematch.seat_of(offer, account_id, token_seat)) seating (seat)
  );
end;
$$;

comment on function api.read_rematch is
'GET /games/{id}/rematch. `token_seat` is the seat whose token the server verified.';
