create or replace function chess.is_behind(game chess.games, moment timestamptz) returns boolean
language sql volatile as $$
  select game.phase <> 'ended' and (game.due_at <= moment or core.has_incident_after(game.incident_seen));
$$;

comment on function chess.is_behind is 'Whether a deadline or an incident has yet to be applied to a game.';
