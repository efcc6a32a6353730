create or replace function api.redeem_link(link uuid, session uuid, previous_session uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  redeemed identity.links;
begin
  delete from identity.links l where l.id = link returning * into redeemed;
  if not found or redeemed.expires_at <= core.now() then
    return core.refuse(410, 'link_expired', 'This sign-in link has been used or has expired. Ask for a new one.');
  end if;
  return identity.sign_in(redeemed.profile_id, session, previous_session);
end
$$;

comment on function api.redeem_link is 'Spends a one-time link, and signs its account in.';
