create or replace function chess.glicko2_volatility(
  volatility double precision, delta_squared double precision, variance double precision
) returns double precision
language plpgsql immutable as $$
declare
  tau constant double precision := 0.5;
  start constant double precision := ln(volatility ^ 2);
  a double precision := start;
  -- The paper steps down by tau until f is positive, which for a tau of up to 2 it is after one step.
  b double precision := case when delta_squared > variance then ln(delta_squared - variance) else start - tau end;
  f_a double precision := chess.glicko2_f(a, start, tau, delta_squared, variance);
  f_b double precision := chess.glicko2_f(b, start, tau, delta_squared, variance);
  c double precision;
  f_c double precision;
begin
  while abs(b - a) > 0.000001 loop
    c := a + (a - b) * f_a / (f_b - f_a);
    f_c := chess.glicko2_f(c, start, tau, delta_squared, variance);
    if f_c * f_b <= 0 then
      a := b;
      f_a := f_b;
    else
      f_a := f_a / 2;
    end if;
    b := c;
    f_b := f_c;
  end loop;
  return exp(a / 2);
end;
$$;

comment on function chess.glicko2_volatility is
'Step 5 of Glicko-2: the new volatility, by the Illinois algorithm. `variance` is the paper''s phi squared plus v.';
