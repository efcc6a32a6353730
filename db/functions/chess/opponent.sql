create or replace function chess.opponent(seat chess.seat) returns chess.seat
language sql immutable as $$
  select case seat when 'White' then 'Black'::chess.seat when 'Black' then 'White' end;
$$;

comment on function chess.opponent is 'The other seat.';
