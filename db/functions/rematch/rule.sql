create or replace function rematch.rule(
  phase rematch.phase, is_initiator boolean, closed_reason rematch.closed_reason, action rematch.action
) returns rematch.ruling
language plpgsql immutable as $$
begin
  return case
    when phase = 'available' and action = 'propose' then 'offer'::rematch.ruling

    when phase = 'offered' and is_initiator and action = 'propose' then 'no_change'
    when phase = 'offered' and is_initiator and action = 'cancel' then 'cancelled'
    when phase = 'offered' and not is_initiator and action in ('propose', 'accept') then 'match'
    when phase = 'offered' and not is_initiator and action = 'decline' then 'declined'

    when phase = 'matched' and action in ('propose', 'accept') then 'no_change'

    when closed_reason = 'cancelled' and is_initiator and action = 'cancel' then 'no_change'
    when closed_reason = 'declined' and not is_initiator and action = 'decline' then 'no_change'
    when phase = 'closed' then 'rematch_closed'

    else 'invalid_transition'
  end;
end;
$$;

comment on function rematch.rule is 'The table of consent: what each action of each party amounts to in each phase.';
