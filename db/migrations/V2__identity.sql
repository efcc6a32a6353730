create schema identity;
comment on schema identity is 'Who is asking: accounts, guests, their sessions and their roles.';

create type identity.kind as enum ('guest', 'account');

create type identity.role as enum ('moderator', 'senior-moderator', 'admin');
comment on type identity.role is 'In rising order: each role may do what those before it may.';

create collation identity.caseless (provider = icu, locale = 'und-u-ks-level2', deterministic = false);
comment on collation identity.caseless is
  'Ignores case, width and invisible characters, in any script and whatever the database''s locale.';

create table identity.icons (
  icon text primary key,
  animal text not null unique,
  position smallint generated always as identity unique
);
comment on table identity.icons is 'The icons that a profile may wear. Generated names are made from their animals.';

insert into identity.icons (icon, animal) values
  ('🦊', 'Fox'), ('🐼', 'Panda'), ('🦁', 'Lion'), ('🐯', 'Tiger'), ('🐨', 'Koala'), ('🐸', 'Frog'),
  ('🐙', 'Octopus'), ('🦉', 'Owl'), ('🐧', 'Penguin'), ('🦄', 'Unicorn'), ('🐢', 'Turtle'), ('🐝', 'Bee'),
  ('🦋', 'Butterfly'), ('🐬', 'Dolphin'), ('🐳', 'Whale'), ('🦀', 'Crab'), ('🦜', 'Parrot'), ('🦩', 'Flamingo'),
  ('🦔', 'Hedgehog'), ('🦦', 'Otter'), ('🦥', 'Sloth'), ('🐘', 'Elephant'), ('🦒', 'Giraffe'), ('🦓', 'Zebra'),
  ('🐰', 'Rabbit'), ('🐻', 'Bear'), ('🐺', 'Wolf'), ('🐱', 'Cat'), ('🐶', 'Dog'), ('🐲', 'Dragon');

create table identity.profiles (
  id uuid primary key,
  kind identity.kind not null,
  nickname text,
  alias text not null,
  icon text not null references identity.icons,
  listed boolean not null,
  version integer not null default 1,
  disabled_at timestamptz,
  created_at timestamptz not null,
  folded_names text not null generated always as (
    lower(normalize(alias || E'\n' || coalesce(nickname, ''), nfkc) collate "und-x-icu")
  ) stored,
  constraint only_accounts_have_nicknames check ((kind = 'account') = (nickname is not null)),
  constraint names_are_bounded check (char_length(nickname) between 1 and 32 and char_length(alias) between 1 and 32)
);
create unique index profiles_nickname_key on identity.profiles (nickname collate identity.caseless)
  where nickname is not null;
comment on table identity.profiles is 'One row for each account and each Wordpairs guest.';
comment on column identity.profiles.nickname is 'An account''s public name in Dice Chess.';
comment on column identity.profiles.alias is 'The public name in Wordpairs. It need not be unique.';
comment on column identity.profiles.listed is 'Whether the Wordpairs leaderboard shows this profile.';
comment on column identity.profiles.folded_names is 'For a moderator''s search, which would spend its time folding.';
comment on column identity.profiles.version is 'Moves with each change of the alias, icon or leaderboard choice.';

create table identity.subjects (
  issuer text,
  subject text,
  profile_id uuid not null unique references identity.profiles,
  primary key (issuer, subject)
);
comment on table identity.subjects is
  'The account of each OpenID Connect subject. No other claim of a provider is stored.';

create table identity.roles (
  profile_id uuid references identity.profiles,
  role identity.role,
  primary key (profile_id, role)
);
comment on table identity.roles is 'Roles granted to accounts. No entry point writes here: only the owner can.';

create table identity.sessions (
  id uuid primary key,
  profile_id uuid not null references identity.profiles,
  expires_at timestamptz not null
);
create index on identity.sessions (profile_id);
create index on identity.sessions (expires_at);
comment on table identity.sessions is 'Signed-in browsers and guests'' browsers.';
comment on column identity.sessions.id is 'The first 16 bytes of the SHA-256 of the cookie, which is not stored.';

create table identity.links (
  id uuid primary key,
  profile_id uuid not null unique references identity.profiles,
  expires_at timestamptz not null
);
comment on table identity.links is 'Unused one-time sign-in links, at most one an account.';
comment on column identity.links.id is 'The first 16 bytes of the SHA-256 of the link''s token, which is not stored.';

alter table identity.icons enable row level security;
alter table identity.profiles enable row level security;
alter table identity.subjects enable row level security;
alter table identity.roles enable row level security;
alter table identity.sessions enable row level security;
alter table identity.links enable row level security;
