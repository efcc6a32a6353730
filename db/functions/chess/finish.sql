create or replace function chess.finish(
  inout game chess.games, winner chess.seat, termination chess.termination, moment timestamptz
)
language plpgsql volatile as $$
begin
  game := chess.stop_clock(game, moment);
  game.phase := 'ended';
  game.dice := null;
  game.paused_until := null;
  game.ended_at := moment;
  game.winner := winner;
  game.termination := termination;
  delete from chess.sockets s where s.game_id = game.id;
  if game.rated and termination <> 'Aborted' then
    perform chess.rate(game);
  end if;

  game := chess.emit(game, 'GameEnded', json_build_object(
    'over', chess.over_json(game),
    'seed', encode(game.server_seed, 'hex'),
    'clientSeeds', chess.client_seeds_json(game),
    'clocks', chess.clocks_json(game, moment)
  ), moment);
end;
$$;

comment on function chess.finish is 'The one way in which a game ends. It applies the ratings and reveals the seeds.';
