create or replace function chess.has_strict_gate(origin chess.origin) returns boolean
language sql immutable as $$
  select origin = any('{rematch, challenge}');
$$;

comment on function chess.has_strict_gate is
'Whether both players have consented to this very game, so that walking away from its gate loses it. Otherwise the
colours could be drawn again for free.';
