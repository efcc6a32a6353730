create schema lobby;
comment on schema lobby is 'Wordpairs rooms: who is in them, who is ready, and their timers.';

create type lobby.status as enum ('waiting', 'countdown', 'playing', 'finished', 'closed');

create type lobby.departure as enum ('left', 'absent', 'removed');
comment on type lobby.departure is 'Why a member went: by choice, by staying silent, or as the holdout.';

create type lobby.rules as (
  min_players integer,
  max_players integer,
  max_observers integer,
  idle_time interval,
  holdout_time interval,
  countdown_time interval,
  reservation_time interval,
  absence_time interval,
  presence_slack interval,
  unused_time interval,
  retention interval,
  reactions text [],
  reaction_cooldown interval,
  reaction_time interval
);
comment on type lobby.rules is 'What the function lobby.rules returns.';

-- No indexed column changes with an ordinary join or answer, so those update the row in place.
create table lobby.rooms (
  id uuid primary key,
  code text collate "C" not null unique,
  capacity integer not null,
  discoverable boolean not null,
  created_by uuid not null,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  closed_at timestamptz,
  status lobby.status not null default 'waiting',
  advertised boolean not null default false,
  version integer not null default 0,
  last_event integer not null default 0,
  player_count integer not null default 0,
  ready_count integer not null default 0,
  observer_count integer not null default 0,
  holdout_id uuid,
  reacted_at timestamptz,
  next_room_id uuid references lobby.rooms on delete set null,
  reserved_for uuid [],
  awaited uuid [],
  deadline_at timestamptz,
  reserved_until timestamptz,
  idle_at timestamptz,
  absence_at timestamptz,
  due_at timestamptz,
  incident_seen integer not null,
  roster json [] not null default '{}',
  constraint capacity_is_2_to_25 check (capacity between 2 and 25),
  constraint players_fit check (player_count <= capacity),
  constraint closing_is_dated check ((status = 'closed') = (closed_at is not null))
) with (fillfactor = 50, toast_tuple_target = 8160);
create index rooms_advertised on lobby.rooms (created_at, id) where advertised;
create index rooms_closed_at on lobby.rooms (closed_at) where closed_at is not null;
create unique index one_source_per_successor on lobby.rooms (next_room_id) where next_room_id is not null;
comment on table lobby.rooms is 'The aggregate. Its lock guards its members, its match and its events.';
comment on column lobby.rooms.updated_at is 'The last moment to which the room was brought.';
comment on column lobby.rooms.advertised is 'Browsing and quick match offer it: discoverable, with a seat for anyone.';
comment on column lobby.rooms.holdout_id is 'The one unready player, while their warning runs.';
comment on column lobby.rooms.reserved_for is 'The last match''s roster, whom alone a successor admits at first.';
comment on column lobby.rooms.awaited is 'Those of them who have neither come nor left; null when there are none.';
comment on column lobby.rooms.deadline_at is
'The timer that players see: the holdout warning, the countdown, the match''s, or the end of an unused room.';
comment on column lobby.rooms.idle_at is 'When the players of a waiting room are prompted; null once they have been.';
comment on column lobby.rooms.absence_at is 'No member becomes absent before this.';
comment on column lobby.rooms.due_at is 'The earliest of the four timers.';
comment on column lobby.rooms.roster is
'Each seat''s card, rendered when it changes. Building 25 for each view would cost more than the rest of a command.';
alter table lobby.rooms enable row level security;

create table lobby.members (
  room_id uuid references lobby.rooms on delete cascade,
  profile_id uuid references identity.profiles,
  seat integer,
  ready boolean not null default false,
  followed_id uuid,
  arrived_at timestamptz not null,
  arrival_event integer not null,
  present_until timestamptz not null,
  primary key (room_id, profile_id),
  constraint one_player_per_seat unique (room_id, seat) deferrable,
  constraint observers_only_follow check (case when seat is null then not ready else followed_id is null end)
) with (fillfactor = 80);
create index members_profile on lobby.members (profile_id, arrived_at);
comment on table lobby.members is
'Who is in each room now. A player has a seat, from 1 without gaps; an observer has none.';
comment on column lobby.members.followed_id is 'The player whose view an observer has; null while the room has none.';
comment on column lobby.members.arrival_event is 'The last event before they came. They are sent none up to it.';
alter table lobby.members enable row level security;

create table lobby.reactions (
  room_id uuid references lobby.rooms on delete cascade,
  event integer,
  profile_id uuid not null,
  emoji text not null,
  shown_at timestamptz not null,
  primary key (room_id, event)
);
comment on table lobby.reactions is 'The last few seconds of each room''s reactions.';
alter table lobby.reactions enable row level security;

create type lobby.command as (
  id uuid,
  digests bytea [],
  expected_version integer,
  actor uuid,
  moment timestamptz,
  room lobby.rooms,
  member lobby.members,
  reply core.reply
);
comment on type lobby.command is
'A request in progress, with its locked room and the actor''s membership. `reply` is set once the answer is known.';

create type lobby.visit as (viewer uuid, moment timestamptz, refusal core.reply);
comment on type lobby.visit is 'A read in progress: who may look and when, or why nobody may.';
