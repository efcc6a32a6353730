-- Makes the benchmark's data, outside any timed span. Things are numbered, so that pgbench can name them too.
create schema bench;

create function bench.id(n bigint) returns uuid language sql immutable as $$
  select lpad(to_hex(n), 32, '0')::uuid;
$$;

-- The session of the cookie `player-N`.
create function bench.session(n bigint) returns uuid language sql immutable as $$
  select encode(substr(sha256(textsend('player-' || n::text)), 1, 16), 'hex')::uuid;
$$;

create table bench.players (n integer primary key, id uuid not null);

create function bench.player(n integer) returns uuid language sql stable as $$
  select p.id from bench.players p where p.n = player.n;
$$;

-- `span` is an expression.
create function bench.set_clock_ahead(span text) returns void language plpgsql as $$
begin
  execute format(
    $f$create or replace function core.now() returns timestamptz language sql volatile as %L$f$,
    format($f$select date_bin('1 ms', clock_timestamp(), 'epoch') + %s$f$, span)
  );
end;
$$;

create function bench.add_players(total integer) returns void language sql as $$
  insert into bench.players select n, identity.create_account('Player ' || n) from generate_series(0, total - 1) n;
  select identity.open_session(p.id, bench.session(p.n)) from bench.players p;
$$;

-- A game that has begun, between two players if it is rated and two guests if not.
create function bench.begin_game(white integer, black integer, rated boolean) returns chess.games
language plpgsql as $$
declare
  game chess.games := chess.create_game(
    'seek', ('Fischer', 300, 3), rated,
    chess.player(case when rated then bench.player(white) end, bench.id(white)),
    chess.player(case when rated then bench.player(black) end, bench.id(black)),
    core.now()
  );
begin
  update chess.seats set absent_since = null where game_id = game.id;
  game.absent_since := null;
  game.white_seed := 'the seed of the white seat';
  game.black_seed := 'the seed of the black seat';
  return chess.save(chess.begin(game, core.now()));
end;
$$;

create table bench.finished_game as
select * from chess.save(chess.finish(bench.begin_game(0, 1, false), 'White', 'Resign', core.now()));

create function bench.finish_games(first bigint, total integer, ended_at timestamptz) returns void
language sql set session_replication_role = replica as $$
  insert into chess.games
  select copy.* from bench.finished_game g, generate_series(first, first + total - 1) n,
    json_populate_record(g, json_build_object('id', bench.id(n), 'ended_at', finish_games.ended_at)) copy;
  insert into chess.seats (game_id, seat, guest_id, claimable)
  select bench.id(n), s.seat, bench.id(s.place), false
  from generate_series(first, first + total - 1) n, unnest(enum_range(null::chess.seat)) with ordinality s (seat, place);
$$;

-- Games of the past: each has two turns, an event and a closed offer. For every ten there is a closed room of four.
create function bench.store(first bigint, total integer) returns void
language sql set session_replication_role = replica as $$
  select bench.finish_games(first, total, core.now() - interval '1 day');
  insert into chess.turns
  select bench.id(n), roll, 'White', '{1,2,3}', '{e2e4,g1f3,f1c4}', chess.start_position()
  from generate_series(first, first + total - 1) n, generate_series(0, 1) roll;
  insert into core.events (aggregate_id, sequence, created_at, kind, payload)
  select bench.id(n), 1, core.now(), 'GameEnded', '{}' from generate_series(first, first + total - 1) n;
  insert into rematch.offers (source_id, time_control, rated, white, black, phase, closed_reason)
  select bench.id(n), ('Fischer', 300, 3)::chess.time_control, false,
    chess.player(null, bench.id(1)), chess.player(null, bench.id(2)), 'closed', 'expired'
  from generate_series(first, first + total - 1) n;

  insert into lobby.rooms (id, code, capacity, discoverable, created_by, created_at, updated_at, closed_at, status, incident_seen)
  select bench.id(n), lpad(n::text, 8, '0'), 25, false, bench.id(n), core.now(), core.now(), core.now(), 'closed', 0
  from generate_series(first, first + total - 1, 10) n;
  insert into match.matches (room_id, anchor_id, started_at, puzzle, scorecard)
  select bench.id(n), bench.id(n), core.now(),
    ('Colors', 'colors', v.prompt, v.answer, v.hints, v.accepted)::match.puzzle,
    array_fill(json_build_object('playerId', bench.id(n), 'stage', 1, 'points', 5, 'elapsedMs', 4000), '{4}')
  from generate_series(first, first + total - 1, 10) n, (select * from content.pair_versions limit 1) v;
  insert into match.players (room_id, profile_id, seat)
  select bench.id(n), bench.id(seat), seat from generate_series(first, first + total - 1, 10) n, generate_series(1, 4) seat;
  insert into core.receipts (scope, actor, command_id, status, digest, body, anchor)
  select core.nil(), bench.id(seat), gen_random_uuid(), 200, '\x00', '{}', bench.id(n)
  from generate_series(first, first + total - 1, 10) n, generate_series(1, 4) seat;
$$;

create function bench.propose(first bigint, total integer) returns void language sql as $$
  select api.command_rematch(bench.id(n), null, true, 'White', gen_random_uuid(), 'propose', '{"\\x00"}')
  from generate_series(first, first + total - 1) n;
$$;

-- A room for 25, whose creator is the player `host`.
create function bench.open_room(host integer) returns lobby.rooms language plpgsql as $$
declare
  reply constant core.reply := api.create_room(bench.session(host), gen_random_uuid(), '{"\\x00"}', 25, false);
begin
  return (select r from lobby.rooms r where r.id = (reply.body ->> 'roomId')::uuid);
end;
$$;

-- A room of the 25 players from `host` on, at the first stage of its first round.
create function bench.start_match(host integer, out room_id uuid, out stage_id uuid, out answer text)
language plpgsql as $$
declare
  room constant lobby.rooms := bench.open_room(host);
begin
  perform api.join_room(bench.session(n), gen_random_uuid(), '{"\\x00"}', null, room.code, null, false)
  from generate_series(host + 1, host + 24) n;
  perform api.set_ready(bench.session(n), room.id, gen_random_uuid(), '{"\\x00"}', null, true)
  from generate_series(host, host + 24) n;
  perform lobby.wake(room.id, core.now() + (lobby.rules()).countdown_time + (match.rules()).choice_time);
  select m.room_id, m.stage_id, (m.puzzle).answer into room_id, stage_id, answer
  from match.matches m where m.room_id = room.id;
end;
$$;

-- Rated games whose clocks all run out within the second that starts at the returned time.
create function bench.run_down_clocks(total integer) returns timestamptz language plpgsql as $$
declare
  games constant uuid [] := array(select (bench.begin_game(2 * n, 2 * n + 1, true)).id from generate_series(0, total - 1) n);
  first_due constant timestamptz := core.now() + interval '4 s';
  due timestamptz;
begin
  for place in 1..total loop
    due := first_due + place * 999 / total * interval '1 ms';
    update chess.games g set due_at = due, clock_starts_at = due - g.white_left where g.id = games[place];
    update core.deadlines d set due_at = due where d.aggregate_id = games[place];
  end loop;
  return first_due;
end;
$$;
