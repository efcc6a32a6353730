create or replace function identity.refuse_anonymous() returns core.reply
language sql stable as $$
  select core.refuse(401, 'NOT_AUTHENTICATED', 'Sign in, or continue as a guest.');
$$;

comment on function identity.refuse_anonymous is 'The refusal for a request that needs a profile and has no session.';
