create or replace function chess.record_score(player chess.ratings, opponent chess.ratings, score double precision)
returns double precision
language plpgsql volatile as $$
declare
  revised constant chess.glicko := chess.glicko2(
    (player.rating, player.rd, player.volatility),
    array[(opponent.rating, opponent.rd, opponent.volatility)::chess.glicko], array[score]
  );
begin
  update chess.ratings r set
    rating = revised.rating, rd = revised.rd, volatility = revised.volatility,
    wins = r.wins + (score = 1)::integer, draws = r.draws + (score = 0.5)::integer,
    losses = r.losses + (score = 0)::integer
  where r.account_id = player.account_id and r.category = player.category;
  return revised.rating;
end;
$$;

comment on function chess.record_score is
'Counts one game for a locked player, and returns the new rating. Each game is a rating period of its own.';
