create or replace function chess.glicko2(player chess.glicko, opponents chess.glicko [], scores double precision [])
returns chess.glicko
language plpgsql immutable as $$
declare
  scale constant double precision := 173.7178;
  phi double precision := player.rd / scale;
  g double precision;
  expected double precision;
  information double precision := 0; -- 1 / v
  surprise double precision := 0; -- delta / v
begin
  for i in 1..cardinality(opponents) loop
    g := 1 / sqrt(1 + 3 * (opponents[i].rd / scale / pi()) ^ 2);
    expected := 1 / (1 + exp(g * (opponents[i].rating - player.rating) / scale));
    information := information + g ^ 2 * expected * (1 - expected);
    surprise := surprise + g * (scores[i] - expected);
  end loop;

  player.volatility :=
    chess.glicko2_volatility(player.volatility, (surprise / information) ^ 2, phi ^ 2 + 1 / information);
  phi := 1 / sqrt(1 / (phi ^ 2 + player.volatility ^ 2) + information);
  player.rating := player.rating + scale * phi ^ 2 * surprise;
  player.rd := least(scale * phi, (chess.newcomer()).rd);
  return player;
end;
$$;

comment on function chess.glicko2 is
'One rating period, by the steps of Mark Glickman''s "Example of the Glicko-2 system". A score is 1, 0.5 or 0.';
