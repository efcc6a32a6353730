create or replace function api.read_leaderboard(category chess.category, bots boolean, page text, size integer)
returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  -- The last entry of the page before: its rank, rating and seniority.
  mark constant text [] := regexp_match(page, '^([0-9]{1,9})_(-?[0-9]{1,9}(?:\.[0-9]{1,30})?)_([0-9]{1,18})$');
  rank integer := coalesce(mark[1]::integer, 0);
  after_rating constant double precision := coalesce(mark[2]::double precision, 'infinity');
  after_seniority constant bigint := coalesce(mark[3]::bigint, 0);
  leader chess.ratings;
  leaders jsonb [] := '{}'::jsonb [];
  token text;
  next_page text;
begin
  if page is not null and mark is null then
    return chess.refuse_page();
  end if;
  for leader in
    select * from chess.ratings r
    where not bots and r.category = read_leaderboard.category and not r.provisional
      and (-r.rating, r.seniority) > (-after_rating, after_seniority) and identity.is_active(r.account_id)
    order by -r.rating, r.seniority limit size + 1
  loop
    if cardinality(leaders) = size then
      next_page := token;
      exit;
    end if;
    rank := rank + 1;
    leaders := leaders || (
      jsonb_build_object('rank', rank, 'kind', 'player', 'name', identity.nickname(leader.account_id))
      || chess.standing_json(leader)
    );
    token := concat_ws('_', rank, leader.rating, leader.seniority);
  end loop;
  return core.ok(json_build_object('category', category, 'leaders', leaders, 'nextPage', next_page));
end;
$$;

comment on function api.read_leaderboard is
'GET /leaderboard. Any page, however deep, is one seek of an index. No bot has a rating.';
