create or replace function rematch.tell_seat(
  source_id uuid, stored rematch.offers, account_id uuid, has_token boolean, token_seat chess.seat
) returns core.reply
language plpgsql volatile as $$
declare
  moment constant timestamptz := core.now();
  offer constant rematch.offers := rematch.current(source_id, stored, moment);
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

comment on function rematch.tell_seat is 'The answer to a participant''s read, given the offer that was stored.';
