create or replace function api.sign_in_subject(issuer text, subject text, session uuid, previous_session uuid)
returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
begin
  return identity.sign_in(identity.account_of_subject(issuer, subject), session, previous_session);
end
$$;

comment on function api.sign_in_subject is 'Signs in the subject of an ID token that the node has verified.';
