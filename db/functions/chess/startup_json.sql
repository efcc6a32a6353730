create or replace function chess.startup_json(game chess.games) returns json
language sql stable as $$
  select case
    when game.phase = 'gate'
      then json_build_object('phase', 'awaiting_joins', 'joinDeadlineAt', core.iso(chess.gate_ends_at(game)))
    when game.begun_at is not null then '{"phase":"active"}'
    else '{"phase":"aborted"}'
  end;
$$;

comment on function chess.startup_json is 'A successor''s `rematchStartup`. It does not say who is connected.';
