create or replace function match.elapsed_ms(game match.matches, moment timestamptz) returns bigint
language sql immutable as $$
  select core.ms(moment - game.round_started_at);
$$;

comment on function match.elapsed_ms is 'How long the latest round has run.';
