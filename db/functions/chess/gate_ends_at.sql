create or replace function chess.gate_ends_at(game chess.games) returns timestamptz
language sql stable as $$
  select game.created_at + case
    when chess.has_strict_gate(game.origin) then interval '15 s'
    when game.origin = 'friend' then interval '30 min'
    else interval '30 s'
  end;
$$;

comment on function chess.gate_ends_at is 'By when both seats must be connected at once. Nothing extends it.';
