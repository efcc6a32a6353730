create or replace function chess.forfeit_absentee(
  inout game chess.games, termination chess.termination, moment timestamptz
)
language plpgsql volatile as $$
declare
  winner chess.seat;
begin
  select s.seat into winner from chess.seats s
  where s.game_id = game.id and s.absent_since is distinct from game.absent_since;
  game := chess.finish(game, winner, case when found then termination else 'Aborted' end, moment);
end;
$$;

comment on function chess.forfeit_absentee is
'The seat that has been away longer loses. If both went at the same instant, as with their node, the game is aborted.';
