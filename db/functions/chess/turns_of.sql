create or replace function chess.turns_of(game chess.games) returns setof chess.turns
language sql stable as $$
  select * from chess.turns t where t.game_id = game.id and t.roll_number < game.roll_number order by t.roll_number;
$$;

comment on function chess.turns_of is
'The turns that led to this state of a game, and none committed since it was read.';
