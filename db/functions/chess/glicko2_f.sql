create or replace function chess.glicko2_f(
  x double precision, start double precision, tau double precision,
  delta_squared double precision, variance double precision
) returns double precision
language sql immutable as $$
  select exp(x) * (delta_squared - variance - exp(x)) / (2 * (variance + exp(x)) ^ 2) - (x - start) / tau ^ 2;
$$;

comment on function chess.glicko2_f is 'The function whose root is the logarithm of the new volatility squared.';
