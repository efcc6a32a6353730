create or replace function lobby.refuse_anonymous() returns core.reply
language sql stable as $$
  select core.refuse(401, 'NOT_AUTHENTICATED', 'Sign in, or continue as a guest.');
$$;

comment on function lobby.refuse_anonymous is 'The refusal for a request with no valid session.';
