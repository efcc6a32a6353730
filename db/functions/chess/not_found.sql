create or replace function chess.not_found() returns core.reply
language sql stable as $$
  select core.refuse(404, 'game_not_found');
$$;

comment on function chess.not_found is 'The answer for a game that does not exist.';
