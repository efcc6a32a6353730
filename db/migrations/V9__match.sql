create schema match;
comment on schema match is 'A Wordpairs match: rounds, stages, scores, and what is left of them on the leaderboard.';

create type match.phase as enum ('choosing', 'answering', 'summary');

create type match.rules as (
  rounds integer,
  stage_points integer [],
  stage_time interval,
  choice_time interval,
  summary_time interval,
  unhinted_retention interval
);
comment on type match.rules is 'What the function match.rules returns. There is a stage for each of stage_points.';

create type match.event as (kind text, payload json, audience uuid []);

create type match.progress as (events match.event [], deadline_at timestamptz);
comment on type match.progress is
'What a step of the match tells its room: the events to publish, and the new deadline, which is null once it is over.';

create type match.view as (document json, turn text);
comment on type match.view is 'What a player sees of the match, and the action that it awaits from them, if any.';

create type match.step as (progress match.progress, new_points integer, view match.view, refusal core.reply);
comment on type match.step is
'What came of a player''s command: a refusal, or progress, with their total if they scored and their view if at hand.';

create type match.puzzle as (category text, background text, prompt text, answer text, hints text [], accepted text []);
comment on type match.puzzle is 'The words of a round, and their category.';

create table match.matches (
  room_id uuid primary key references lobby.rooms on delete cascade,
  anchor_id uuid not null,
  started_at timestamptz not null,
  phase match.phase not null default 'choosing',
  chooser_id uuid,
  round integer not null default 0,
  round_started_at timestamptz,
  stage integer,
  stage_id uuid,
  waiting_for integer,
  puzzle match.puzzle,
  scorecard json [] not null default '{}',
  constraint stages_are_for_answering check ((phase = 'answering') = (stage_id is not null))
) with (fillfactor = 50, toast_tuple_target = 8160);
comment on table match.matches is 'A room''s one match, and where it stands. It changes only under the room''s lock.';
comment on column match.matches.round is 'How many rounds have begun.';
comment on column match.matches.waiting_for is 'How many may still answer in this stage. At zero it closes early.';
comment on column match.matches.puzzle is 'A copy of the latest round''s, which every answer and every view needs.';
comment on column match.matches.scorecard is 'The latest round''s solves as views show them, first solver first.';
comment on column match.matches.round_started_at is 'Moved forward by an outage, so that it counts in nobody''s time.';
alter table match.matches enable row level security;

create table match.players (
  room_id uuid references match.matches on delete cascade,
  profile_id uuid,
  seat integer not null,
  has_left boolean not null default false,
  points integer not null default 0,
  solved_stage integer,
  missed_stages integer [] not null default '{}',
  rank integer,
  solves integer,
  elapsed_ms integer,
  primary key (room_id, profile_id)
) with (fillfactor = 60);
comment on table match.players is 'The roster when the match began, with scores and, at the end, standings.';
comment on column match.players.solved_stage is 'In the latest round.';
comment on column match.players.missed_stages is 'In the latest round. This is all that is kept of a wrong answer.';
alter table match.players enable row level security;

create table match.rounds (
  room_id uuid references match.matches on delete cascade,
  round integer,
  id uuid not null,
  category_id uuid not null references content.categories,
  pair_id uuid not null,
  pair_version integer not null,
  primary key (room_id, round),
  foreign key (pair_id, pair_version) references content.pair_versions (pair_id, version)
);
comment on table match.rounds is 'Each round''s pair, by a version that no later edit changes.';
alter table match.rounds enable row level security;

create table match.solves (
  room_id uuid,
  round integer,
  profile_id uuid,
  place integer not null,
  stage integer not null,
  points integer not null,
  elapsed_ms integer not null,
  constraint one_solve_per_player_and_round primary key (room_id, round, profile_id),
  foreign key (room_id, round) references match.rounds on delete cascade
);
comment on table match.solves is 'Every answer that scored.';
comment on column match.solves.place is 'The order of acceptance within the round, from 1.';
alter table match.solves enable row level security;

create table match.unhinted_rounds (
  profile_id uuid references identity.profiles on delete cascade,
  round_id uuid,
  ended_at timestamptz not null,
  primary key (profile_id, round_id)
);
create index unhinted_rounds_ended_at on match.unhinted_rounds (ended_at);
comment on table match.unhinted_rounds is
'Rounds solved with no hint, each worth a nomination. They outlive their rooms.';
alter table match.unhinted_rounds enable row level security;

create table match.records (
  profile_id uuid primary key references identity.profiles on delete cascade,
  matches integer not null default 0,
  wins integer not null default 0,
  points integer not null default 0,
  first_win_at timestamptz not null default 'infinity',
  listed boolean not null
);
-- Negated, so that every column ascends and one row comparison seeks to any page.
create index records_leaderboard on match.records ((-wins), (-points), first_win_at, profile_id)
where listed and matches > 0;
comment on table match.records is 'Each profile''s lifetime totals.';
comment on column match.records.listed is
'A copy of the profile''s choice, so that a page never steps over the unlisted.';
alter table match.records enable row level security;
