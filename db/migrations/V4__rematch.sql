create schema rematch;
comment on schema rematch is 'Rematch contract v1: two consents within their deadlines make exactly one next game.';

create type rematch.phase as enum ('running', 'ineligible', 'available', 'offered', 'matched', 'closed');
comment on type rematch.phase is 'The first two describe a game that has no offer, and are never stored.';

create type rematch.action as enum ('propose', 'accept', 'decline', 'cancel');

create type rematch.closed_reason as enum ('declined', 'cancelled', 'expired', 'restart');

create type rematch.ruling as enum (
  'offer', 'match', 'declined', 'cancelled', 'no_change',
  'invalid_transition', 'rematch_closed', 'settings_unavailable', 'request_id_conflict'
);
comment on type rematch.ruling is
'What a request amounts to: one of four transitions, a harmless repeat, or a refusal.';

create table rematch.offers (
  source_id uuid primary key references chess.games,
  time_control chess.time_control not null,
  rated boolean not null,
  white chess.player not null,
  black chess.player not null,
  phase rematch.phase not null,
  deadline_at timestamptz,
  initiator chess.seat,
  closed_reason rematch.closed_reason,
  incident_seen integer,

  constraint only_real_phases_are_stored check (phase >= 'available'),
  constraint only_an_open_offer_has_a_deadline check ((phase <= 'offered') = (deadline_at is not null)),
  constraint a_consent_has_an_author check (initiator is not null or phase = any('{available, closed}')),
  constraint a_closed_offer_has_a_reason check ((phase = 'closed') = (closed_reason is not null))
) with (fillfactor = 80);
comment on table rematch.offers is
'The one chance of a rematch that a finished game has, with its conditions and final participants.
The row is made when someone first asks, and is the lock for that game''s rematch.';
alter table rematch.offers enable row level security;

create type rematch.outcome as (offer rematch.offers, ruling rematch.ruling);
comment on type rematch.outcome is 'An offer after a request, and the ruling on that request.';

create table rematch.successors (
  source_id uuid not null references rematch.offers,
  game_id uuid not null references chess.games,
  root_id uuid not null,
  white_plays chess.seat not null,
  join_deadline_at timestamptz not null,
  constraint one_successor_per_source primary key (source_id),
  constraint one_source_per_successor unique (game_id)
);
comment on table rematch.successors is
'The link from a game to its rematch. It is written once, and kept as long as the games.';
comment on column rematch.successors.white_plays is 'The colour draw: the new seat of the source''s White.';
alter table rematch.successors enable row level security;
