create or replace function rematch.close(inout offer rematch.offers, reason rematch.closed_reason)
language plpgsql volatile as $$
begin
  offer.phase := 'closed';
  offer.closed_reason := reason;
  offer.deadline_at := null;
  perform rematch.save(offer);
end;
$$;

comment on function rematch.close is 'Ends an offer with no successor, for good.';
