create or replace function chess.save(inout game chess.games)
language plpgsql volatile as $$
declare
  scheduled_by constant timestamptz := game.due_at;
begin
  game.due_at := chess.next_deadline(game);
  update chess.games g set
    white_seed = game.white_seed, black_seed = game.black_seed,
    phase = game.phase, version = game.version, fen = game.fen, active_seat = game.active_seat,
    roll_number = game.roll_number, dice = game.dice, last_offerer = game.last_offerer, armed = game.armed,
    white_left = game.white_left, black_left = game.black_left, clock_starts_at = game.clock_starts_at,
    absent_since = game.absent_since, paused_until = game.paused_until, gate_disturbed = game.gate_disturbed,
    due_at = game.due_at, incident_seen = game.incident_seen,
    begun_at = game.begun_at, ended_at = game.ended_at, winner = game.winner, termination = game.termination
  where g.id = game.id and g.ended_at is null;
  if not found then
    raise exception 'game % has its result already', game.id;
  end if;

  if game.due_at < scheduled_by then
    perform core.schedule(game.id, 'chess.wake', game.due_at);
  end if;
end;
$$;

comment on function chess.save is
'Writes a locked game back. The other functions change a copy in memory, so a command updates the row once.';
