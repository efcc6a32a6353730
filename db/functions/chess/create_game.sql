create or replace function chess.create_game(
  origin chess.origin, time_control chess.time_control, rated boolean, white chess.player, black chess.player,
  moment timestamptz, out game chess.games
)
language plpgsql volatile as $$
begin
  game.id := core.new_id();
  game.origin := origin;
  game.time_control := time_control;
  game.rated := rated;
  game.created_at := moment;
  game.server_seed := core.random_bytes();
  game.phase := 'gate';
  game.version := 0;
  game.fen := chess.start_position();
  game.active_seat := 'White';
  game.roll_number := 0;
  game.armed := '{}';
  game.white_left := chess.full_clock(time_control);
  game.black_left := game.white_left;
  game.absent_since := moment;
  game.gate_disturbed := false;
  game.due_at := chess.gate_ends_at(game);
  game.incident_seen := core.last_incident();

  insert into chess.games select game.*;
  insert into chess.seats (game_id, seat, account_id, guest_id, claimable, absent_since) values
    (game.id, 'White', white.account_id, white.guest_id, origin = 'friend', moment),
    (game.id, 'Black', black.account_id, black.guest_id, origin = 'friend', moment);
  perform core.schedule(game.id, 'chess.wake', game.due_at);
end;
$$;

comment on function chess.create_game is 'A new game at its gate: the start position, full clocks and new dice.';
