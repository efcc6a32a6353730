create or replace function rematch.save(offer rematch.offers) returns void
language plpgsql volatile as $$
begin
  update rematch.offers o set
    phase = offer.phase, deadline_at = offer.deadline_at, initiator = offer.initiator,
    closed_reason = offer.closed_reason, incident_seen = offer.incident_seen
  where o.source_id = offer.source_id and o.deadline_at is not null;
  if not found then
    raise exception 'the rematch of game % is settled already', offer.source_id;
  end if;
  perform core.announce(offer.source_id);
end;
$$;

comment on function rematch.save is
'Writes a locked offer back, and tells its streams. `matched` and `closed` are final.';
