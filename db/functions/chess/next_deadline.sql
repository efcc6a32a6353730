create or replace function chess.next_deadline(game chess.games) returns timestamptz
language sql stable as $$
  select case
    when game.phase = 'ended' then null
    when game.phase = 'gate' then chess.gate_ends_at(game)
    else coalesce(game.paused_until, least(chess.flag_falls_at(game), game.absent_since + interval '30 s'))
  end;
$$;

comment on function chess.next_deadline is
'The end of the gate, of a pause, of the clock, or of the 30 s grace of a seat with no socket: whichever is first.';
