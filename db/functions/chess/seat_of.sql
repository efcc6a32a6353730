create or replace function chess.seat_of(account_id uuid, white chess.player, black chess.player) returns chess.seat
language sql immutable as $$
  select case
    when white.account_id = black.account_id then null
    when white.account_id = account_id then 'White'::chess.seat
    when black.account_id = account_id then 'Black'
  end;
$$;

comment on function chess.seat_of is 'An account''s seat, if it holds exactly one.';
