-- What the survey asks about: bench.id(0) is a game, and player 0 is a moderator.
select identity.grant_role(bench.player(0), 'senior-moderator');

create procedure bench.enlarge() language sql set session_replication_role = replica as $$
  select bench.store(1000000, 200000);

  -- A million profiles, on both leaderboards.
  insert into identity.profiles (id, kind, nickname, alias, icon, listed, created_at)
  select bench.id(n), 'account', 'Somebody ' || n, 'Alias ' || md5(n::text)::varchar(8), '🦊', true, core.now()
  from generate_series(1, 1000000) n;
  insert into chess.ratings (account_id, category, rating, rd, volatility)
  select bench.id(n), 'rapid', 1000 + random() * 1000, 60, 0.06 from generate_series(1, 1000000) n;
  insert into match.records (profile_id, matches, wins, points, first_win_at, listed)
  select bench.id(n), 50, random() * 50, random() * 2000, core.now(), true from generate_series(1, 1000000) n;

  -- 10,000 each of running games, open rooms and seeks.
  select bench.begin_game(n, n + 1, false) from generate_series(1, 10000) n;
  update chess.games set due_at = 'infinity' where ended_at is null;
  select api.create_room(bench.session(n), gen_random_uuid(), '{"\\x00"}', 25, true) from generate_series(5001, 15000) n;
  insert into chess.seeks (id, creator, time_control, rated, created_at, incident_seen)
  select core.new_id(), chess.player(null, bench.id(n)), ('Fischer', 300, 3)::chess.time_control, false,
    core.now(), core.last_incident()
  from generate_series(1, 10000) n;
  insert into chess.seek_visits select id, core.now() + interval '1 hour' from chess.seeks on conflict do nothing;

  -- Player 0 has played 10,000 games and solved 10,000 rounds, and the game has 5,000 turns.
  update chess.seats set guest_id = null, account_id = bench.player(0)
  where seat = 'White' and game_id between bench.id(1000001) and bench.id(1010000);
  insert into match.unhinted_rounds select bench.player(0), bench.id(n), core.now() from generate_series(1, 10000) n;
  insert into chess.turns
  select bench.id(0), roll, 'White', '{1,2,3}', '{e2e4,g1f3,f1c4}', chess.start_position()
  from generate_series(2, 4999) roll;
  update chess.games set roll_number = 5000 where id = bench.id(0);

  -- 100,000 each of cases and audit entries.
  insert into content.cases (id, kind, state, title, key, created_at, updated_at)
  select core.new_id(), 'nomination', 'pending', 'Term ' || n, 'TERM ' || n, core.now(), core.now()
  from generate_series(1, 100000) n;
  insert into content.audit (id, at, actor_id, action, target_kind, target_id, label)
  select core.new_id(), core.now(), bench.id(n), 'nominate', 'case', bench.id(n), 'Term ' || n
  from generate_series(1, 100000) n;
$$;

-- Rematch after rematch from a finished game, each resigned as soon as it has begun.
create function bench.chain(game uuid, length integer) returns void language plpgsql as $$
begin
  for link in 1..length loop
    perform api.command_rematch(game, null, true, 'White', gen_random_uuid(), 'propose', '{"\\x00"}');
    game := (api.command_rematch(game, null, true, 'Black', gen_random_uuid(), 'accept', '{"\\x00"}')).body ->> 'nextGameId';
    perform chess.save(chess.finish(g, 'White', 'Resign', core.now())) from chess.games g where g.id = game;
  end loop;
end;
$$;

-- For the sweeps: each makes one thing that will fall due.
create function bench.offer(n integer) returns void language sql as $$
  select bench.finish_games(n, 1, core.now());
  select bench.propose(n, 1);
$$;

create function bench.seek(n integer) returns core.reply language sql as $$
  select api.create_seek(bench.session(n), null, ('Fischer', 300, 3), false);
$$;

create function bench.challenge(n integer) returns core.reply language sql as $$
  select api.create_challenge(
    bench.session(n), gen_random_uuid(), '{"\\x00"}', 'Player ' || n + 1000, ('Fischer', 300, 3), false
  );
$$;

-- A game that has yet to hear of an outage.
create function bench.interrupt(n integer) returns void language plpgsql as $$
declare
  game constant chess.games := bench.begin_game(n, n + 1, false);
begin
  insert into core.incidents (kind, began_at, ended_at) select 'outage', core.now(), core.now()
  where not exists (select from core.incidents i where i.kind = 'outage' and i.began_at >= date_trunc('ms', now()));
  update chess.games set incident_seen = core.last_incident() - 1 where id = game.id;
end;
$$;

create function bench.receipt(n integer) returns void language sql as $$
  select core.record_receipt(bench.id(n), core.nil(), bench.id(n), '{"\\x00"}', core.ok('{}'), core.now() + '30 s');
$$;
