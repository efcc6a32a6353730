create or replace function api.create_challenge(
  session uuid, request_id uuid, digests bytea [], nickname text, time_control chess.time_control, rated boolean
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  sender constant uuid := identity.account_of(session);
  offer challenge.challenges;
  moment timestamptz;
  ruling rematch.ruling;
  refusal core.reply;
begin
  if sender is null then
    return challenge.refuse_stranger(offer, sender);
  end if;
  offer.recipient_id := identity.account_named(nickname);
  perform challenge.lock_accounts(sender, offer.recipient_id);
  moment := core.now();

  ruling := rematch.recall(sender, sender, request_id, digests, moment);
  if ruling = 'request_id_conflict' then
    return rematch.answer(ruling, null);
  elsif ruling = 'offer' then
    select * into offer from challenge.challenges c
    where c.sender_id = sender and c.request_id = create_challenge.request_id order by c.deadline_at desc limit 1;
    return core.ok(challenge.view(challenge.catch_up(offer, moment), sender, moment), 201);
  end if;

  offer.sender_id := sender;
  offer.request_id := request_id;
  offer.time_control := time_control;
  offer.rated := rated;
  offer.created_at := moment;
  offer.deadline_at := moment + (challenge.rules()).time_to_answer;
  refusal := challenge.refuse_new(offer);
  if refusal.status is not null then
    return refusal;
  end if;
  perform rematch.remember(sender, sender, request_id, digests, 'offer', moment);
  return core.ok(challenge.view(challenge.send(offer), sender, moment), 201);
end;
$$;

comment on function api.create_challenge is
'POST /challenges. A refusal makes nothing and keeps no receipt, so the same request may be tried again.';
