create or replace function chess.is_bots_turn(game chess.games) returns boolean
language sql stable as $$
  select game.origin = 'bot' and chess.holder(game.id, game.active_seat) is null;
$$;

comment on function chess.is_bots_turn is 'Whether the active seat is the house bot''s.';
