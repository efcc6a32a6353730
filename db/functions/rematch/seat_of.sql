create or replace function rematch.seat_of(offer rematch.offers, account_id uuid, token_seat chess.seat)
returns chess.seat
language sql immutable as $$
  select case
    when account_id = (offer.white).account_id then 'White'::chess.seat
    when account_id = (offer.black).account_id then 'Black'
    when account_id is not null then null
    when token_seat = 'White' and (offer.white).guest_id is not null then 'White'
    when token_seat = 'Black' and (offer.black).guest_id is not null then 'Black'
  end;
$$;

comment on function rematch.seat_of is
'The seat that a caller may act for. A session outranks a token, and a token acts only for a guest''s seat.';
