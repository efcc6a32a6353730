create schema challenge;
comment on schema challenge is
'Direct challenges: the consent of a rematch, between two accounts that need not have played.';

create table challenge.challenges (
  id uuid primary key,
  sender_id uuid not null references identity.profiles,
  recipient_id uuid not null references identity.profiles,
  request_id uuid not null,
  time_control chess.time_control not null,
  rated boolean not null,
  created_at timestamptz not null,
  deadline_at timestamptz not null,

  phase rematch.phase not null,
  closed_reason rematch.closed_reason,
  closed_at timestamptz,
  game_id uuid references chess.games,
  sender_plays chess.seat,
  join_deadline_at timestamptz,

  constraint nobody_challenges_themselves check (sender_id <> recipient_id),
  constraint a_challenge_starts_as_an_offer check (phase in ('offered', 'matched', 'closed')),
  constraint a_closed_challenge_has_a_reason check (
    num_nonnulls(closed_reason, closed_at) = case phase when 'closed' then 2 else 0 end
  ),
  constraint only_a_matched_challenge_has_a_game check (
    num_nonnulls(game_id, sender_plays, join_deadline_at) = case phase when 'matched' then 3 else 0 end
  )
);
create unique index one_pending_challenge_per_pair
on challenge.challenges (least(sender_id, recipient_id), greatest(sender_id, recipient_id)) where phase = 'offered';
create index challenges_sent on challenge.challenges (sender_id, deadline_at);
create index challenges_received on challenge.challenges (recipient_id, deadline_at);
create index challenges_game on challenge.challenges (game_id) where game_id is not null;
create index challenges_deadline_at on challenge.challenges (deadline_at);
comment on table challenge.challenges is 'Each challenge, until a day after its deadline. Its row is its lock.';
comment on column challenge.challenges.request_id is 'Of the request that made it, so that a retry finds it.';
comment on column challenge.challenges.sender_plays is 'The colour draw.';
alter table challenge.challenges enable row level security;

create type challenge.limits as (
  time_to_answer interval,
  pending_sent integer,
  pending_received integer,
  unaccepted_per_pair integer,
  unaccepted_count_for interval
);
comment on type challenge.limits is 'The figures that challenge.rules gives.';
