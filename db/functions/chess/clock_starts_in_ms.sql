create or replace function chess.clock_starts_in_ms(game chess.games, moment timestamptz) returns bigint
language sql stable as $$
  select case
    when game.phase <> 'seeding' and game.clock_starts_at is not null and (game.time_control).pace <> 'Unlimited'
      then greatest(core.ms(game.clock_starts_at - moment), 0)
  end;
$$;

comment on function chess.clock_starts_in_ms is
'How long until the active seat''s clock runs: 0 if it does, null if stopped.';
