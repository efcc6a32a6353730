create or replace function chess.refuse_page() returns core.reply
language sql stable as $$
  select core.refuse(400, 'invalid_request', '`page` must be the `nextPage` of an earlier answer.');
$$;

comment on function chess.refuse_page is 'The answer to a page token that no list gave out.';
