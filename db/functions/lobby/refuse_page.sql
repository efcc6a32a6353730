create or replace function lobby.refuse_page() returns core.reply
language sql stable as $$
  select core.refuse(400, 'VALIDATION_ERROR', 'A page is named by the nextPage of the one before.');
$$;

comment on function lobby.refuse_page is 'The refusal for a malformed page token.';
