create or replace function challenge.close(
  inout offer challenge.challenges, reason rematch.closed_reason, moment timestamptz
)
language plpgsql volatile as $$
begin
  offer.phase := 'closed';
  offer.closed_reason := reason;
  offer.closed_at := moment;
  perform challenge.settle(offer);
end;
$$;

comment on function challenge.close is 'Ends a challenge with no game, for good.';
