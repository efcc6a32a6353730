create or replace function identity.label(profile_id uuid)
returns table (id uuid, alias text, icon text, listed boolean)
language sql stable as $$
  -- The limit keeps this a probe of the primary key for each row that it is joined to.
  select p.id, p.alias, p.icon, p.listed and p.disabled_at is null
  from identity.profiles p where p.id = label.profile_id limit 1;
$$;

comment on function identity.label is
'What other Wordpairs players see of a profile, and whether the leaderboard may show it.';
