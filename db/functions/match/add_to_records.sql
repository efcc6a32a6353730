create or replace function match.add_to_records(room uuid, moment timestamptz) returns void
language plpgsql volatile as $$
begin
  insert into match.records as r (profile_id, matches, wins, points, first_win_at, listed)
  select p.profile_id, 1, match.has_won(p)::integer, p.points,
    case when match.has_won(p) then moment else 'infinity' end, label.listed
  from match.players p cross join identity.label(p.profile_id) label
  where p.room_id = room
  order by p.profile_id
  on conflict (profile_id) do update
  set matches = r.matches + 1, wins = r.wins + excluded.wins, points = r.points + excluded.points,
    first_win_at = least(r.first_win_at, excluded.first_win_at);
end;
$$;

comment on function match.add_to_records is
'Adds a finished match to each player''s lifetime totals, locking them in order of id.';
