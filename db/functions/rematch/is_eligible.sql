create or replace function rematch.is_eligible(game chess.games, white chess.player, black chess.player)
returns boolean
language sql immutable as $$
  select game.origin in ('friend', 'seek', 'challenge', 'rematch')
    and (game.phase <> 'ended' or (game.termination <> 'Aborted' and white <> black));
$$;

comment on function rematch.is_eligible is
'Whether a game can have a rematch: it is between people, two different ones, and was not aborted. While it runs, a
seat may yet be claimed.';
