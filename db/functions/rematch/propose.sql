create or replace function rematch.propose(inout offer rematch.offers, seat chess.seat, moment timestamptz)
language plpgsql volatile as $$
begin
  offer.phase := 'offered';
  offer.initiator := seat;
  offer.deadline_at := moment + rematch.time_to_answer();
  offer.incident_seen := core.last_incident();
  perform rematch.save(offer);
end;
$$;

comment on function rematch.propose is 'The first consent. The other seat gets its whole time, however late this came.';
