create or replace function chess.state_json(game chess.games, moment timestamptz) returns json
language plpgsql stable as $$
declare
  ended constant boolean := game.phase = 'ended';
  state jsonb;
begin
  state := jsonb_build_object(
    'version', game.version,
    'dfen', chess.dfen(game),
    'activeSeat', game.active_seat,
    'dicePending', game.phase = 'rolled',
    'dice', game.dice,
    'begun', game.begun_at is not null,
    'joinDeadlineAt', case when game.phase = 'gate' then core.iso(chess.gate_ends_at(game)) end,
    'pausedUntil', core.iso(game.paused_until),
    'serverNow', core.iso(moment),
    'status', case
      when ended then json_build_object('Ended', json_build_object('over', chess.over_json(game)))
      else '{"Active":{}}'
    end,
    'timeControl', chess.time_control_json(game.time_control),
    'clocks', chess.clocks_json(game, moment),
    'clockStartsInMs', chess.clock_starts_in_ms(game, moment),
    'commit', chess.commitment(game),
    'seed', case when ended then encode(game.server_seed, 'hex') end,
    'clientSeeds', case when ended then chess.client_seeds_json(game) end,
    'players', chess.players_json(game),
    'rated', game.rated,
    'drawOffer', case when game.phase = 'draw_offered' then '{"pending":true}'::json end,
    'mayOfferDraw', case when game.phase = 'rolled' then chess.may_offer_draw(game, game.active_seat) end,
    'mayOfferDrawBy', json_build_object(
      'white', chess.may_offer_draw(game, 'White'), 'black', chess.may_offer_draw(game, 'Black')
    )
  );
  if game.origin = 'rematch' then
    state := state || jsonb_build_object('rematchStartup', chess.startup_json(game));
  end if;
  return state::json;
end;
$$;

comment on function chess.state_json is 'A game''s public state. The server adds `legalMoves`.';
