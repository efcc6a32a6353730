create or replace function chess.clocks_json(game chess.games, moment timestamptz) returns json
language sql stable as $$
  select case when (game.time_control).pace <> 'Unlimited' then json_build_object(
    'white', core.ms(chess.time_left(game, 'White', moment)),
    'black', core.ms(chess.time_left(game, 'Black', moment))
  ) end;
$$;

comment on function chess.clocks_json is 'Both clocks on the wire, as of the moment.';
