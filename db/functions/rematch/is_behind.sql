create or replace function rematch.is_behind(offer rematch.offers, moment timestamptz) returns boolean
language sql volatile as $$
  select offer.deadline_at <= moment or (offer.phase = 'offered' and core.has_incident_after(offer.incident_seen));
$$;

comment on function rematch.is_behind is 'Whether a deadline or an incident may have closed an offer.';
