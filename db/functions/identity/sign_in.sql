create or replace function identity.sign_in(account_id uuid, session uuid, previous_session uuid) returns core.reply
language plpgsql volatile as $$
begin
  if not identity.open_session(account_id, session) then
    return core.refuse(403, 'account_disabled', 'This account is disabled.');
  end if;
  -- The new cookie overwrites the old one, whose session could then never be signed out.
  perform identity.end_session(previous_session);
  return core.ok(json_build_object('maxAge', core.ms(identity.session_lifetime('account')) / 1000));
end
$$;

comment on function identity.sign_in is 'Gives a browser a session of an account, in place of the one that it had.';
