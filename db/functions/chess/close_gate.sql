create or replace function chess.close_gate(inout game chess.games, deadline timestamptz)
language plpgsql volatile as $$
begin
  if chess.has_strict_gate(game.origin)
    and (select count(*) from chess.seats s where s.game_id = game.id and s.absent_since is null) = 1
    and not game.gate_disturbed
    and not exists (select from core.lost_nodes())
  then
    game := chess.forfeit_absentee(game, 'Timeout', deadline);
  else
    game := chess.finish(game, null, 'Aborted', deadline);
  end if;
end;
$$;

comment on function chess.close_gate is
'A gate that did not open. At a strict one the only connected seat wins, unless a node stopped meanwhile.';
