create or replace function challenge.catch_up(inout offer challenge.challenges, moment timestamptz)
language plpgsql volatile as $$
begin
  -- Clients stop asking at `closed`. Only under the lock is it certain that no accept is about to commit.
  if offer.phase = 'offered' and offer.deadline_at <= moment then
    offer := challenge.lock(offer.id);
    if offer.phase = 'offered' then
      offer := challenge.close(offer, 'expired', offer.deadline_at);
    end if;
  end if;
end;
$$;

comment on function challenge.catch_up is
'Closes a challenge that is overdue, and takes its lock only then. An outage changes no deadline.';
