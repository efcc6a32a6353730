create or replace function chess.apply_incident(inout game chess.games, incident core.incidents)
language plpgsql volatile as $$
begin
  if incident.kind = 'node_stopped' then
    game.gate_disturbed := game.gate_disturbed or game.phase = 'gate';
    delete from chess.sockets s where s.game_id = game.id and s.node_id = incident.node_id;
    if found then
      game := chess.note_presence(game, incident.ended_at);
    end if;
  elsif game.phase <> 'gate' then
    game := chess.stop_clock(game, incident.began_at);
    game.paused_until := incident.ended_at + interval '5 min';
  elsif chess.has_strict_gate(game.origin) then
    game := chess.finish(game, null, 'Aborted', incident.ended_at);
  end if;
end;
$$;

comment on function chess.apply_incident is
'A stopped node''s sockets count as dropped. An outage pauses a running game, and aborts one at a strict gate.';
