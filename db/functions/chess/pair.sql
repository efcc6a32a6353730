create or replace function chess.pair(
  origin chess.origin, time_control chess.time_control, rated boolean, one chess.player, other chess.player,
  moment timestamptz, out game_id uuid, out one_plays chess.seat, out join_deadline_at timestamptz
)
language plpgsql volatile as $$
declare
  game chess.games;
begin
  if core.random_below(2) = 0 then
    one_plays := 'White';
    game := chess.create_game(origin, time_control, rated, one, other, moment);
  else
    one_plays := 'Black';
    game := chess.create_game(origin, time_control, rated, other, one, moment);
  end if;
  game_id := game.id;
  join_deadline_at := game.due_at;
end;
$$;

comment on function chess.pair is 'A new game for two players, with a fresh and even draw for colours.';
