create or replace function challenge.refuse_stranger(offer challenge.challenges, account_id uuid) returns core.reply
language plpgsql stable as $$
begin
  return case
    when account_id is null then core.refuse(401, 'authentication_required', 'Sign in first.')
    when offer.id is null then core.refuse(404, 'not_found', 'There is no such challenge.')
    when account_id not in (offer.sender_id, offer.recipient_id) then core.refuse(403, 'not_participant')
  end;
end;
$$;

comment on function challenge.refuse_stranger is
'The answer to a caller who is not a party to the challenge, which never carries state. Null for one who is.';
