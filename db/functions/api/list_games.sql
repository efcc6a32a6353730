create or replace function api.list_games() returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  moment constant timestamptz := core.now();
begin
  return core.ok((
    with running as materialized (
      select g.id, g.roll_number from chess.games g
      where g.begun_at is not null and g.ended_at is null and (g.due_at > moment or g.phase = 'seeding')
    )
    select json_build_object(
      'total', (select count(*) from running),
      'games', array_to_json(array(
        select json_build_object(
          'gameId', g.id, 'players', chess.players_json(g), 'timeControl', chess.time_control_json(g.time_control),
          'activeSeat', g.active_seat, 'dicePending', g.phase = 'rolled', 'clocks', chess.clocks_json(g, moment),
          'version', g.version, 'dfen', chess.dfen(g)
        )
        from (select r.id from running r order by r.roll_number desc, r.id limit 50) longest
        join chess.games g on g.id = longest.id
        order by g.roll_number desc, g.id
      )),
      'recentGameId', (
        select g.id from chess.games g where g.termination = 'KingCaptured' order by g.ended_at desc limit 1
      )
    )
  ));
end;
$$;

comment on function api.list_games is 'GET /games: the 50 longest running games, and the last that was played out.';
