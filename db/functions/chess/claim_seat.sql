create or replace function chess.claim_seat(game_id uuid, seat chess.seat, player chess.player) returns void
language plpgsql volatile as $$
begin
  update chess.seats s set account_id = player.account_id, guest_id = player.guest_id, claimable = false
  where (s.game_id, s.seat) = (claim_seat.game_id, claim_seat.seat) and s.claimable
    and not player is null and (s.account_id, s.guest_id) is distinct from (player.account_id, player.guest_id);
end;
$$;

comment on function chess.claim_seat is 'A seat of a friend game passes, once, to someone else who brings its token.';
