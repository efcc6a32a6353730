create or replace function challenge.refuse_flood(offer challenge.challenges) returns core.reply
language plpgsql stable as $$
declare
  rules constant challenge.limits := challenge.rules();
  since constant timestamptz := offer.deadline_at - rules.unaccepted_count_for;
  pending integer;
  unaccepted integer;
begin
  select
    count(*) filter (where c.phase = 'offered' and c.deadline_at > offer.created_at),
    count(*) filter (where c.phase <> 'matched' and c.recipient_id = offer.recipient_id)
  into pending, unaccepted
  from challenge.challenges c where c.sender_id = offer.sender_id and c.deadline_at > since;

  if pending >= rules.pending_sent then
    return core.refuse(429, 'too_many_challenges', 'You have too many challenges pending. Cancel one first.');
  elsif unaccepted >= rules.unaccepted_per_pair then
    return core.refuse(429, 'too_many_challenges', 'That player has not accepted your last challenges. Try later.');
  end if;

  select count(*) into pending from challenge.challenges c
  where c.recipient_id = offer.recipient_id and c.deadline_at > offer.created_at and c.phase = 'offered';
  if pending >= rules.pending_received then
    return core.refuse(429, 'inbox_full', 'That player has too many challenges pending. Try later.');
  end if;
  return null;
end;
$$;

comment on function challenge.refuse_flood is
'The answer to a new challenge that is over a limit, or null. Call it with both accounts locked.';
