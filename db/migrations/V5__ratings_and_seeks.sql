create type chess.category as enum ('bullet', 'blitz', 'rapid');

create type chess.glicko as (rating double precision, rd double precision, volatility double precision);
comment on type chess.glicko is 'What Glicko-2 knows of a player: a rating, its deviation, and its volatility.';

create table chess.ratings (
  account_id uuid not null references identity.profiles,
  category chess.category not null,
  rating double precision not null,
  rd double precision not null,
  volatility double precision not null,
  provisional boolean not null generated always as (rd > 110) stored,
  wins integer not null default 0,
  draws integer not null default 0,
  losses integer not null default 0,
  seniority bigint generated always as identity,
  primary key (account_id, category)
);
create index ratings_leaderboard on chess.ratings (category, (-rating), seniority) where not provisional;
comment on table chess.ratings is 'An account''s standing in each category in which it has finished a rated game.';
comment on column chess.ratings.seniority is
'Breaks ties on the leaderboard. The account id would, but a page token would then give it away.';
alter table chess.ratings enable row level security;

create table chess.rating_changes (
  game_id uuid not null references chess.games,
  white_before double precision not null,
  white_after double precision not null,
  black_before double precision not null,
  black_after double precision not null,
  constraint one_rating_change_per_game primary key (game_id)
);
comment on table chess.rating_changes is 'What each rated game did to both ratings. It commits with the result.';
alter table chess.rating_changes enable row level security;

create table chess.seeks (
  id uuid primary key,
  creator chess.player not null,
  time_control chess.time_control not null,
  rated boolean not null,
  created_at timestamptz not null,
  incident_seen integer not null,
  game_id uuid references chess.games,
  creator_plays chess.seat,
  join_deadline_at timestamptz,

  constraint only_an_account_seeks_a_rated_game check (not rated or (creator).account_id is not null),
  constraint a_match_is_whole check (num_nulls(game_id, creator_plays, join_deadline_at) in (0, 3))
);
create index seeks_open on chess.seeks (created_at, id) where game_id is null;
create index seeks_game on chess.seeks (game_id) where game_id is not null;
comment on table chess.seeks is
'Who is waiting for any opponent. A seek is deleted when it is cancelled or abandoned, or its game''s gate has passed.';
alter table chess.seeks enable row level security;

create unlogged table chess.seek_visits (
  seek_id uuid primary key references chess.seeks on delete cascade,
  seen_at timestamptz not null
) with (fillfactor = 50);
comment on table chess.seek_visits is
'When each seek was last read by its creator. Unlogged, so that a poll waits for no disk. The crash or failover that
empties it is an outage, after which every seek gets its time anew.';
alter table chess.seek_visits enable row level security;
