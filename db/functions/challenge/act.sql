create or replace function challenge.act(
  inout offer challenge.challenges, account_id uuid, action rematch.action, moment timestamptz,
  out ruling rematch.ruling
)
language plpgsql volatile as $$
begin
  ruling := rematch.rule(offer.phase, offer.sender_id = account_id, offer.closed_reason, action);
  if ruling = 'match' and not challenge.is_admissible(offer) then
    ruling := 'settings_unavailable';
  elsif ruling = 'match' then
    offer := challenge.match(offer, moment);
  elsif ruling in ('declined', 'cancelled') then
    offer := challenge.close(offer, ruling::text::rematch.closed_reason, moment);
  end if;
end;
$$;

comment on function challenge.act is
'Makes the transition that a new request amounts to, by the rematch''s table of consent.';
