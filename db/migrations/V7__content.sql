create schema content;
comment on schema content is
'What Wordpairs is played with: the catalog, and the moderation that lets players add to it.';

create table content.categories (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  key text collate "C" not null unique,
  background text not null default 'default',
  retired boolean not null default false,
  version integer not null default 1,
  playable_pairs integer not null default 0,
  constraint the_client_can_draw_the_background check (
    background in ('heroes', 'colors', 'history', 'movies', 'music', 'opposites', 'default')
  ),
  constraint playable_pairs_is_a_count check (playable_pairs >= 0)
);
comment on table content.categories is 'Never renamed or deleted, since played rounds refer to them.';
comment on column content.categories.key is 'The folded name.';
comment on column content.categories.playable_pairs is
'Its pairs that are not retired. They hold the slots below this.';
alter table content.categories enable row level security;

-- From version to pair to category there are no foreign keys, whose checks would take a third of a large import.
-- One statement in content.store writes them all, and content.keep_history lets none of them be deleted.
create table content.pairs (
  id uuid primary key,
  category_id uuid not null,
  key text collate "C" not null,
  version integer not null default 1,
  text_version integer not null default 1,
  accepted text [] not null,
  slot integer,
  constraint one_pair_a_prompt unique (category_id, key),
  constraint one_pair_a_slot unique (category_id, slot)
);
comment on table content.pairs is 'The identity and standing of each pair. Its words are in pair_versions.';
comment on column content.pairs.key is 'The folded prompt.';
comment on column content.pairs.version is 'Moves with every edit, retirement and restoration.';
comment on column content.pairs.text_version is 'The row of pair_versions that new rounds get.';
comment on column content.pairs.accepted is 'A copy of that row''s, so that a search reads one table.';
comment on column content.pairs.slot is
'Null when retired. Dense from 0 within a category, so that a uniform draw is one index probe at any size.';
alter table content.pairs enable row level security;

create table content.pair_versions (
  pair_id uuid not null,
  version integer not null,
  prompt text not null,
  answer text not null,
  alternatives text [] not null,
  hints text [] not null,
  accepted text [] not null,
  primary key (pair_id, version),
  constraint a_pair_has_three_hints check (cardinality(hints) = 3),
  constraint nothing_is_not_an_answer check ('' <> all(accepted))
);
comment on table content.pair_versions is
'The words of a pair. A row is never changed or deleted, so a round that refers to one stays as it was played.';
comment on column content.pair_versions.accepted is 'The folded answer, then the folded alternatives.';
alter table content.pair_versions enable row level security;

create type content.draft as (prompt text, answer text, alternatives text [], hints text []);
comment on type content.draft is 'The words of a pair as somebody wrote them.';

create type content.entry as (
  line integer, category text, category_key text, key text, draft content.draft, accepted text [], problems text []
);
comment on type content.entry is 'A draft on its way into the catalog: tidied, folded and checked.';

create type content.command as (actor uuid, id uuid, reason text);
comment on type content.command is 'Who did something and why, for the audit. All null for an operator.';

create type content.admission as (command content.command, reply core.reply);
comment on type content.admission is 'A reply ends the command: its caller is refused, or it was answered before.';

create type content.case_kind as enum ('nomination', 'suggestion');

create type content.case_state as enum (
  'collecting', 'pending', 'rejected', 'appealed', 'approved', 'curated', 'active', 'retired'
);

create type content.case_action as enum (
  'approve', 'reject', 'appeal', 'uphold', 'overturn', 'curate', 'activate', 'retire'
);

create type content.party as enum ('proposer', 'moderator', 'other moderator', 'other senior');
comment on type content.party is
'Who may take a step. "Other" means not a proposer, and for a senior not the moderator who decided either.';

create table content.cases (
  id uuid primary key,
  kind content.case_kind not null,
  state content.case_state not null,
  version integer not null default 1,
  title text not null,
  key text collate "C" not null,
  proposer_id uuid references identity.profiles,
  proposed content.draft [] not null default '{}',
  reviewer_id uuid references identity.profiles,
  review_reason text,
  appeal_reason text,
  resolver_id uuid references identity.profiles,
  resolution_reason text,
  curated_category text,
  curated content.draft [],
  pair_ids uuid [],
  created_at timestamptz not null,
  updated_at timestamptz not null,
  constraint a_suggestion_has_a_proposer check ((kind = 'suggestion') = (proposer_id is not null)),
  constraint a_suggestion_has_three_pairs check (cardinality(proposed) = case kind when 'suggestion' then 3 else 0 end),
  constraint a_decision_has_a_reviewer_and_a_reason check (
    num_nulls(reviewer_id, review_reason) = case when state in ('collecting', 'pending') then 2 else 0 end
  ),
  constraint nobody_reviews_their_own check (reviewer_id <> proposer_id),
  constraint an_appeal_goes_to_a_third_person check (resolver_id <> reviewer_id and resolver_id <> proposer_id),
  constraint an_appeal_is_open_until_resolved check (
    (state = 'appealed') = (appeal_reason is not null and resolver_id is null)
  ),
  constraint only_curated_pairs_go_live check (state not in ('curated', 'active') or curated is not null),
  constraint an_active_case_names_its_pairs check (state <> 'active' or pair_ids is not null)
);
create unique index one_case_a_word on content.cases (key) where kind = 'nomination';
create unique index one_open_suggestion on content.cases (proposer_id)
where state in ('pending', 'appealed', 'approved', 'curated');
create index cases_by_proposer on content.cases (proposer_id);
create index cases_by_reviewer on content.cases (reviewer_id);
create index cases_by_resolver on content.cases (resolver_id);
create index cases_by_state on content.cases (state, id);
comment on table content.cases is 'A nominated word or a suggested category, on its way through moderation.';
comment on column content.cases.title is 'The word, or the name of the category.';
comment on column content.cases.key is 'The folded title.';
alter table content.cases enable row level security;

create table content.nominations (
  case_id uuid not null references content.cases,
  profile_id uuid not null references identity.profiles,
  round_id uuid not null,
  primary key (case_id, profile_id),
  constraint one_nomination_a_solve unique (profile_id, round_id)
);
comment on table content.nominations is 'Who nominated a word, and the solve without a hint that earned it.';
alter table content.nominations enable row level security;

create table content.audit (
  id uuid primary key,
  position bigint generated always as identity unique,
  at timestamptz not null,
  actor_id uuid references identity.profiles,
  command_id uuid,
  action text not null,
  target_kind text not null,
  target_id uuid,
  label text not null,
  prior_state text,
  new_state text,
  reason text
);
create index audit_by_time on content.audit (at);
create index audit_by_actor on content.audit (actor_id);
create index audit_by_target on content.audit (target_id, position);
comment on table content.audit is 'Every submission and moderation step. Append-only, and kept for a year.';
comment on column content.audit.actor_id is 'Null for an operator at the command line.';
comment on column content.audit.label is 'What the target was called at the time.';
alter table content.audit enable row level security;
