create or replace function rematch.catch_up(inout offer rematch.offers, moment timestamptz)
language plpgsql volatile as $$
begin
  if rematch.is_behind(offer, moment) is not true then
    return;
  elsif offer.phase = 'offered' and exists (
    select from core.incidents_after(offer.incident_seen) i where i.kind = 'outage' and i.began_at < offer.deadline_at
  ) then
    offer := rematch.close(offer, 'restart');
  elsif offer.deadline_at <= moment then
    offer := rematch.close(offer, 'expired');
  end if;
end;
$$;

comment on function rematch.catch_up is
'Closes a locked offer that is overdue, or that an outage interrupted. An untouched opportunity keeps its deadline.';
