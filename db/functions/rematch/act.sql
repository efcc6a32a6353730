create or replace function rematch.act(
  offer rematch.offers, seat chess.seat, action rematch.action, moment timestamptz
) returns rematch.outcome
language plpgsql volatile as $$
declare
  ruling constant rematch.ruling := rematch.rule(offer.phase, offer.initiator = seat, offer.closed_reason, action);
begin
  if ruling in ('offer', 'match') and not chess.is_admissible(offer.time_control, offer.rated, offer.white, offer.black)
  then
    return (offer, 'settings_unavailable'::rematch.ruling);
  end if;
  return (case ruling
    when 'offer' then rematch.propose(offer, seat, moment)
    when 'match' then rematch.match(offer, moment)
    when 'declined' then rematch.close(offer, 'declined')
    when 'cancelled' then rematch.close(offer, 'cancelled')
    else offer
  end, ruling);
end;
$$;

comment on function rematch.act is
'Makes the transition that a new request amounts to. Settings are never changed to fit.';
