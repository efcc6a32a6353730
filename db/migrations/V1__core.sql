-- The schema `core` exists already: it holds the list of applied migrations.
comment on schema core is 'What every game stands on: the clock, receipts, deadlines, events and nodes.';
comment on table core.migrations is 'The migrations that `revanche migrate` has applied.';
alter table core.migrations enable row level security;

create schema api;
comment on schema api is 'The entry points: all that the role revanche_app may execute.';

create schema inspect;
comment on schema inspect is 'Read-only views for the role revanche_inspector: what is going on, and no secrets.';

create type core.reply as (status integer, body json);
comment on type core.reply is 'What an entry point answers: an HTTP status and its document. A refusal is one too.';

create table core.releases (
  id integer generated always as identity primary key,
  version text not null,
  fingerprint text not null,
  installed_at timestamptz not null default now()
);
comment on table core.releases is 'Each set of functions that `revanche migrate` installed. The last one is current.';
alter table core.releases enable row level security;

create table core.definitions (
  release_id integer not null references core.releases on delete cascade,
  name text not null,
  signature text not null,
  source_hash text not null,
  installed_hash text not null,
  batches text,
  primary key (release_id, name)
);
comment on table core.definitions is 'The functions and views of a release, with hashes that reveal a later change.';
comment on column core.definitions.batches is 'On a generated batch wrapper, the entry point that it calls.';
alter table core.definitions enable row level security;

create table core.nodes (
  id integer generated always as identity primary key,
  release_id integer not null references core.releases,
  started_at timestamptz not null,
  seen_at timestamptz not null,
  lease_ends_at timestamptz not null,
  stopped_at timestamptz
);
comment on table core.nodes is 'Each run of `revanche serve`. A node that loses its lease comes back under a new id.';
comment on column core.nodes.seen_at is 'The last renewal, by core.now(). The lease itself is by the real clock.';
alter table core.nodes enable row level security;

create type core.incident_kind as enum ('node_stopped', 'outage');

create table core.incidents (
  id integer generated always as identity primary key,
  kind core.incident_kind not null,
  node_id integer,
  began_at timestamptz not null,
  ended_at timestamptz not null,
  constraint a_stop_names_its_node check ((kind = 'node_stopped') = (node_id is not null))
);
comment on table core.incidents is
'Node stops and outages, in commit order. Each aggregate remembers the last one that it has applied.';
comment on column core.incidents.began_at is
'The last renewal before it: the service was known to be there until then.';
alter table core.incidents enable row level security;

create table core.deadlines (
  aggregate_id uuid not null,
  handler text not null,
  due_at timestamptz not null,
  retry_at timestamptz not null default '-infinity',
  primary key (aggregate_id, handler)
);
create index deadlines_due_at on core.deadlines (due_at);
comment on table core.deadlines is
'When the sweep next wakes each aggregate. It may be early, never late: the aggregate itself knows what is due.';
comment on column core.deadlines.retry_at is 'By the real clock: holds back an aggregate that was locked or failed.';
alter table core.deadlines enable row level security;

create type core.attempt as enum ('first', 'replay', 'conflict');

-- Stored results and payloads of a few kilobytes stay uncompressed: compressing them would cost more than the command.
create table core.receipts (
  scope uuid not null,
  actor uuid not null,
  command_id uuid not null,
  anchor uuid,
  expires_at timestamptz,
  status integer not null,
  digest bytea not null,
  body json,
  primary key (scope, actor, command_id)
) with (toast_tuple_target = 8160);
create index receipts_expires_at on core.receipts (expires_at) where expires_at is not null;
create index receipts_anchor on core.receipts (anchor) where anchor is not null;
comment on table core.receipts is 'The outcome of each command, so that a retry does nothing twice.';
comment on column core.receipts.digest is 'A keyed hash of the request, which itself is stored nowhere.';
comment on column core.receipts.anchor is 'In place of an expiry: the aggregate whose purge takes the receipt along.';
alter table core.receipts enable row level security;

create table core.events (
  aggregate_id uuid not null,
  sequence bigint not null,
  created_at timestamptz not null,
  kind text not null,
  audience uuid [],
  payload json not null,
  primary key (aggregate_id, sequence)
) with (toast_tuple_target = 8160);
create index events_created_at on core.events (created_at);
comment on table core.events is 'The outbox: what happened to each aggregate, in order, committed with the change.';
comment on column core.events.audience is 'Who may receive it; null for all who may see the aggregate.';
alter table core.events enable row level security;
