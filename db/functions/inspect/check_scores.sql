create or replace function inspect.check_scores() returns table (invariant text, subject uuid)
language sql stable security definer set search_path = pg_catalog, pg_temp as $$
  select 'a player''s points are those of their solves', p.room_id
  from match.players p left join match.solves s using (room_id, profile_id)
  group by p.room_id, p.profile_id having p.points <> coalesce(sum(s.points), 0)

  union all
  select 'a lifetime record counts each finished match once', profile.id
  from identity.profiles profile
  left join match.records r on r.profile_id = profile.id
  left join match.players p on p.profile_id = profile.id and p.rank is not null
  -- The first matches of an older profile may have been purged.
  where profile.created_at > core.now() - (lobby.rules()).retention
  group by profile.id, r.profile_id
  having (coalesce(r.matches, 0), coalesce(r.wins, 0), coalesce(r.points, 0))
    <> (count(p.rank), count(*) filter (where match.has_won(p)), coalesce(sum(p.points), 0));
$$;

comment on function inspect.check_scores is 'The part of check_invariants for Wordpairs scores.';
