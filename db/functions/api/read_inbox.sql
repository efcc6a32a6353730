create or replace function api.read_inbox(session uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  account_id constant uuid := identity.account_of(session);
  moment constant timestamptz := core.now();
  closed_since constant timestamptz := moment - interval '1 min';
  offer challenge.challenges;
  challenges json [] := '{}'::json [];
begin
  if account_id is null then
    return challenge.refuse_stranger(offer, account_id);
  end if;
  for offer in
    select * from challenge.challenges c
    where ((c.sender_id = account_id and c.deadline_at > closed_since)
        or (c.recipient_id = account_id and c.deadline_at > closed_since))
      and (c.phase = 'offered' or c.closed_at > closed_since or c.join_deadline_at > moment)
    order by c.deadline_at, c.id
  loop
    challenges := challenges || challenge.view(challenge.catch_up(offer, moment), account_id, null);
  end loop;
  return core.ok(json_build_object('serverNow', core.iso(moment), 'challenges', challenges));
end;
$$;

comment on function api.read_inbox is
'GET /challenges: those that are pending, at their game''s gate, or closed within the last minute.';
