create or replace function chess.is_behind(game chess.games, moment timestamptz) returns boolean
language sql stable as $$
  select game.phase <> 'ended' and (game.due_at <= moment or game.incident_seen < core.last_incident());
$$;

comment on function chess.is_behind is 'Whether a deadline or an incident has yet to be applied to a game.';
