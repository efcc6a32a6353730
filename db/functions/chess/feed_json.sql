create or replace function chess.feed_json(game chess.games, seat chess.seat, frames json) returns json
language plpgsql stable as $$
begin
  return json_build_object(
    'frames', frames,
    'version', game.version,
    'seat', seat,
    'armed', coalesce(seat = any(game.armed), false),
    'ended', game.phase = 'ended',
    'roll', case when game.phase = 'rolled' then json_build_object(
      'number', game.roll_number, 'dfen', chess.dfen(game), 'bots', chess.is_bots_turn(game)
    ) end
  );
end;
$$;

comment on function chess.feed_json is
'For the node that holds a socket: the frames to send, each as [kind, version, payload], and how the game then stands.';
