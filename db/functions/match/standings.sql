create or replace function match.standings(room uuid) returns json
language plpgsql stable as $$
declare
  entries constant json [] := array(
    select to_json(standing) from (
      select label.id, label.alias, label.icon, p.rank, p.points, p.elapsed_ms as "elapsedMs", p.solves,
        match.has_won(p) as won
      from match.players p cross join identity.label(p.profile_id) label
      where p.room_id = room and p.rank is not null order by p.rank, p.seat
    ) standing
  );
begin
  return case when cardinality(entries) > 0 then array_to_json(entries) end;
end;
$$;

comment on function match.standings is
'The final table, with those who left on the way. Null unless the match finished.';
