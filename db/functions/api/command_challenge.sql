create or replace function api.command_challenge(
  challenge_id uuid, session uuid, request_id uuid, action rematch.action, digests bytea []
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  account_id constant uuid := identity.account_of(session);
  offer challenge.challenges := challenge.lock(challenge_id);
  moment constant timestamptz := core.now();
  refusal constant core.reply := challenge.refuse_stranger(offer, account_id);
  ruling rematch.ruling;
  outcome record;
begin
  if refusal.status is not null then
    return refusal;
  end if;

  offer := challenge.catch_up(offer, moment);
  ruling := rematch.recall(challenge_id, account_id, request_id, digests, moment);
  if ruling is null then
    outcome := challenge.act(offer, account_id, action, moment);
    offer := outcome.offer;
    ruling := outcome.ruling;
    perform rematch.remember(challenge_id, account_id, request_id, digests, ruling, moment);
  end if;
  return rematch.answer(ruling, challenge.view(offer, account_id, moment), 'challenge_closed');
end;
$$;

comment on function api.command_challenge is 'POST /challenges/{id}: accept, decline or cancel.';
