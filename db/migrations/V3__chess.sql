create schema chess;
comment on schema chess is
'Dice Chess: seats, presence, dice, clocks and results. Move geometry is the referee''s, in Rust.';

create type chess.seat as enum ('White', 'Black');

create type chess.origin as enum ('friend', 'seek', 'challenge', 'rematch', 'bot');

create type chess.pace as enum ('Unlimited', 'SuddenDeath', 'Fischer', 'PerMove');

create type chess.time_control as (pace chess.pace, seconds integer, increment integer);
comment on type chess.time_control is 'Seconds are a side''s bank, or a turn''s under PerMove. What a pace lacks is 0.';

create type chess.player as (account_id uuid, guest_id uuid);
comment on type chess.player is 'An account, a guest, or with neither the house bot. A guest id authorizes nothing.';

create type chess.phase as enum ('gate', 'seeding', 'rolled', 'draw_offered', 'ended');
comment on type chess.phase is
'What a game waits for: both seats to connect, their seeds, a turn, the answer to a draw offer, or nothing.';

create type chess.termination as enum ('KingCaptured', 'Resign', 'Draw', 'Timeout', 'Aborted');

create table chess.time_control_limits (
  pace chess.pace primary key,
  min_seconds integer not null,
  max_seconds integer not null,
  max_increment integer not null
);
comment on table chess.time_control_limits is
'The time controls that new games may have. Operators may edit it; a pace with no row is not offered.';
alter table chess.time_control_limits enable row level security;

insert into chess.time_control_limits (pace, min_seconds, max_seconds, max_increment) values
('Unlimited', 0, 0, 0),
('SuddenDeath', 1, 10800, 0),
('Fischer', 1, 10800, 180),
('PerMove', 1, 3600, 0);

create table chess.games (
  id uuid primary key,
  origin chess.origin not null,
  time_control chess.time_control not null,
  rated boolean not null,
  created_at timestamptz not null,
  server_seed bytea not null,
  white_seed text,
  black_seed text,

  phase chess.phase not null,
  version integer not null,
  fen text not null,
  active_seat chess.seat not null,
  roll_number integer not null,
  dice smallint [],
  last_offerer chess.seat,
  armed chess.seat [] not null,

  white_left interval not null,
  black_left interval not null,
  clock_starts_at timestamptz,
  absent_since timestamptz,
  paused_until timestamptz,
  gate_disturbed boolean not null,
  due_at timestamptz,
  incident_seen integer not null,

  begun_at timestamptz,
  ended_at timestamptz,
  winner chess.seat,
  termination chess.termination,

  constraint dice_belong_to_a_roll check ((phase = 'rolled') = (dice is not null)),
  constraint only_a_live_game_has_a_deadline check ((phase = 'ended') = (due_at is null)),
  constraint an_ended_game_has_one_result check (
    num_nulls(due_at, ended_at) = 1 and num_nulls(due_at, termination) = 1
  ),
  constraint only_a_decided_game_has_a_winner check ((winner is null) = (termination = any('{Draw, Aborted}')))
) with (fillfactor = 80);
create index games_running on chess.games (id) where begun_at is not null and ended_at is null;
create index games_played_out on chess.games (ended_at) where termination = 'KingCaptured';
create index games_unattended on chess.games (ended_at)
where termination = 'Aborted' and begun_at is null and origin = any('{friend, seek, bot}');
comment on table chess.games is 'Each game, as it stands. Its row is the lock for everything that belongs to it.';
comment on column chess.games.server_seed is 'Secret until the game ends; its SHA-256 is public from the start.';
comment on column chess.games.roll_number is 'The number of the pending or next roll, and so of turns played.';
comment on column chess.games.last_offerer is 'Who made the last draw offer, and so may not make the next.';
comment on column chess.games.armed is 'The seats whose next turn will carry a draw offer.';
comment on column chess.games.clock_starts_at is
'From when the active seat''s time runs (while seeding, the wait for seeds). Null while nothing runs.';
comment on column chess.games.absent_since is 'The earlier of the seats'' absences. Null while both are connected.';
comment on column chess.games.paused_until is 'After an outage: when the game is aborted unless both seats are back.';
comment on column chess.games.gate_disturbed is
'A node stopped during the gate, so a missing seat may not be to blame.';
alter table chess.games enable row level security;

create type chess.locked as (game chess.games, moment timestamptz);
comment on type chess.locked is 'A game that is locked and up to date, and the time as read under that lock.';

create table chess.seats (
  game_id uuid not null references chess.games on delete cascade,
  seat chess.seat not null,
  account_id uuid references identity.profiles,
  guest_id uuid,
  claimable boolean not null,
  first_connected_at timestamptz,
  absent_since timestamptz,
  primary key (game_id, seat),
  constraint a_seat_has_one_holder check (account_id is null or guest_id is null)
) with (fillfactor = 80);
create index seats_of_account on chess.seats (account_id, game_id) where account_id is not null;
comment on table chess.seats is 'Who holds each seat, and whether they are connected.';
comment on column chess.seats.claimable is 'In a friend game, until someone other than its holder connects to it.';
alter table chess.seats enable row level security;

create table chess.sockets (
  game_id uuid not null references chess.games,
  id uuid not null,
  seat chess.seat not null,
  node_id integer not null,
  primary key (game_id, id)
);
comment on table chess.sockets is 'The open sockets of the seats of live games. Spectators leave no trace.';
alter table chess.sockets enable row level security;

create table chess.turns (
  game_id uuid not null references chess.games,
  roll_number integer not null,
  seat chess.seat not null,
  dice smallint [] not null,
  moves text [] not null,
  fen_after text not null,
  primary key (game_id, roll_number)
);
comment on table chess.turns is 'Every turn, one for each roll. A pass has no moves.';
alter table chess.turns enable row level security;
