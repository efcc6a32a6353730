create or replace function chess.commitment(game chess.games) returns text
language sql immutable as $$
  select encode(sha256(game.server_seed), 'hex');
$$;

comment on function chess.commitment is
'The public hash that binds the server to its seed before the seats send theirs.';
