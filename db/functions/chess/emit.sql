create or replace function chess.emit(inout game chess.games, kind text, payload json, moment timestamptz)
language plpgsql volatile as $$
begin
  game.version := game.version + 1;
  perform core.emit(game.id, game.version, kind, payload, moment);
end;
$$;

comment on function chess.emit is 'Records a frame for the game''s sockets, under the next version.';
