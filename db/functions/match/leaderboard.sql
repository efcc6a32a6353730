create or replace function match.leaderboard(page text, size integer) returns json
language plpgsql stable as $$
declare
  -- The last entry of the page before: rank, wins, points, first win and id.
  mark constant text [] :=
    regexp_match(page, '^([0-9]{1,9})\.([0-9]{1,9})\.([0-9]{1,9})\.([0-9]{0,14})\.([0-9a-f]{32})$');
  rank integer := coalesce(mark[1]::integer, 0);
  entries json [] := array[]::json [];
  leader record;
  token text;
begin
  if page is not null and mark is null then
    return null;
  end if;
  for leader in
    select r.wins, r.points, r.first_win_at, label.id, label.alias, label.icon
    from match.records r cross join identity.label(r.profile_id) label
    where r.listed and r.matches > 0 and label.listed and (-r.wins, -r.points, r.first_win_at, r.profile_id) > (
      -coalesce(mark[2]::integer, 2147483647), -coalesce(mark[3]::integer, 0),
      core.from_page_mark(mark[4]), coalesce(mark[5]::uuid, core.nil())
    )
    order by -r.wins, -r.points, r.first_win_at, r.profile_id limit size + 1
  loop
    if cardinality(entries) = size then
      return core.page(entries, token);
    end if;
    rank := rank + 1;
    entries := entries || json_build_object(
      'rank', rank, 'id', leader.id, 'alias', leader.alias, 'icon', leader.icon,
      'wins', leader.wins, 'points', leader.points
    );
    token := concat_ws('.', rank, leader.wins, leader.points, core.page_mark(leader.first_win_at, leader.id));
  end loop;
  return core.page(entries, null);
end;
$$;

comment on function match.leaderboard is
'One page, by wins, points, earliest win and id; null for a malformed token. Every page is one seek of the index.';
