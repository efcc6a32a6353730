create or replace function chess.not_admissible() returns core.reply
language sql stable as $$
  select core.refuse(400, 'invalid_request', 'This service does not offer that time control.');
$$;

comment on function chess.not_admissible is 'The answer to a request for a game whose settings are not admissible.';
