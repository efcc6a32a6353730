create or replace function chess.bots_head_start(game chess.games) returns interval
language sql stable as $$
  select case when game.phase = 'rolled' and chess.is_bots_turn(game) then interval '1 min' else interval '0' end;
$$;

comment on function chess.bots_head_start is
'How much later the clock starts on the bot''s roll. A node plays that roll as soon as any socket meets it, and with no
socket the person''s grace runs out first. So the bot is never charged for a person''s absence.';
