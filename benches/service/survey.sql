-- What the survey asks about: bench.id(0) is a game, and the players 0 to 24 fill a room.
select identity.grant_role(id, 'senior-moderator') from bench.players where n = 0;

-- A million rated profiles on both leaderboards; 10,000 running games, seeks and open rooms; 10,000 games of one
-- account; and a game of 5,000 turns.
create procedure bench.enlarge() language sql set session_replication_role = replica as $$
  insert into identity.profiles (id, kind, nickname, alias, icon, listed, created_at)
  select bench.id(n), 'account', 'Somebody ' || n, 'Alias ' || md5(n::text)::varchar(8), '🦊', true, core.now()
  from generate_series(1, 1000000) n;
  insert into chess.ratings (account_id, category, rating, rd, volatility)
  select bench.id(n), 'rapid', 1000 + random() * 1000, 60, 0.06 from generate_series(1, 1000000) n;
  insert into match.records (profile_id, matches, wins, points, first_win_at, listed)
  select bench.id(n), 50, random() * 50, random() * 2000, core.now(), true from generate_series(1, 1000000) n;

  select bench.begin_game(n, n + 1, false) from generate_series(1, 10000) n;
  select api.create_room(bench.session(n), gen_random_uuid(), '{"\\x00"}', 25, true) from generate_series(5001, 15000) n;
  insert into chess.seeks (id, creator, time_control, rated, created_at, incident_seen)
  select core.new_id(), chess.player(null, bench.id(n)), ('Fischer', 300, 3)::chess.time_control, false,
    core.now() + interval '1 hour', core.last_incident()
  from generate_series(1, 10000) n;
  update chess.seats set guest_id = null, account_id = (select id from bench.players where n = 0)
  where seat = 'White' and game_id between bench.id(1) and bench.id(10000);

  insert into chess.turns
  select bench.id(0), roll, 'White', '{1,2,3}', '{e2e4,g1f3,f1c4}', chess.start_position()
  from generate_series(2, 4999) roll;
  update chess.games set roll_number = 5000 where id = bench.id(0);
$$;

-- Rematch after rematch from a finished game, each resigned at its gate.
create function bench.chain(game uuid, length integer) returns void language plpgsql as $$
begin
  for link in 1..length loop
    perform api.command_rematch(game, null, true, 'White', gen_random_uuid(), 'propose', '{"\\x00"}');
    game := (api.command_rematch(game, null, true, 'Black', gen_random_uuid(), 'accept', '{"\\x00"}')).body ->> 'nextGameId';
    perform api.resign(game, 'White');
  end loop;
end;
$$;
