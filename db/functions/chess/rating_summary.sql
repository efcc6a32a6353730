create or replace function chess.rating_summary(account_id uuid) returns jsonb
language plpgsql stable as $$
declare
  standing chess.ratings;
  headline jsonb := (to_jsonb(chess.newcomer()) - 'volatility') || '{"provisional":true}'::jsonb;
  games integer := 0;
  ratings jsonb := '[]'::jsonb;
begin
  for standing in
    select * from chess.ratings r where r.account_id = rating_summary.account_id
    order by r.wins + r.draws + r.losses, r.category
  loop
    headline := jsonb_build_object('rating', standing.rating, 'rd', standing.rd, 'provisional', standing.provisional);
    games := games + standing.wins + standing.draws + standing.losses;
    ratings := (jsonb_build_object('category', standing.category) || headline || chess.standing_json(standing))
      || ratings;
  end loop;
  return headline || jsonb_build_object('games', games, 'ratings', ratings);
end;
$$;

comment on function chess.rating_summary is
'An account''s ratings, most played first. That one is also its headline rating; `games` counts all its rated games.';
