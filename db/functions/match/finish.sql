create or replace function match.finish(room uuid, moment timestamptz) returns match.progress
language plpgsql volatile as $$
declare
  unsolved_ms constant integer := core.ms((match.rules()).stage_time) * cardinality((match.rules()).stage_points);
  played integer;
begin
  update match.matches m set phase = 'summary', chooser_id = null where m.room_id = room returning m.round into played;

  with totals as (
    select p.profile_id, p.points, count(s.round) as solves,
      coalesce(sum(s.elapsed_ms), 0) + (played - count(s.round)) * unsolved_ms as elapsed_ms
    from match.players p left join match.solves s using (room_id, profile_id)
    where p.room_id = room group by p.profile_id, p.points
  )
  update match.players p set rank = ranked.rank, solves = ranked.solves, elapsed_ms = ranked.elapsed_ms
  from (select *, rank() over (order by t.points desc, t.elapsed_ms) from totals t) ranked
  where (p.room_id, p.profile_id) = (room, ranked.profile_id);

  perform match.add_to_records(room, moment);
  return match.report('match.finished', json_build_object('standings', match.standings(room)), null);
end;
$$;

comment on function match.finish is 'Ranks the roster by points, then by least time. A remaining tie shares its rank.';
