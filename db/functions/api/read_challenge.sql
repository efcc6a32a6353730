create or replace function api.read_challenge(challenge_id uuid, session uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  account_id constant uuid := identity.account_of(session);
  moment constant timestamptz := core.now();
  offer challenge.challenges;
  refusal core.reply;
begin
  select * into offer from challenge.challenges c where c.id = challenge_id;
  refusal := challenge.refuse_stranger(offer, account_id);
  if refusal.status is not null then
    return refusal;
  end if;
  return core.ok(challenge.view(challenge.catch_up(offer, moment), account_id, moment));
end;
$$;

comment on function api.read_challenge is 'GET /challenges/{id}.';
