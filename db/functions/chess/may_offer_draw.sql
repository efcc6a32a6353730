create or replace function chess.may_offer_draw(game chess.games, seat chess.seat) returns boolean
language sql immutable as $$
  select game.last_offerer is distinct from seat;
$$;

comment on function chess.may_offer_draw is 'After an offer, only the other side may make the next.';
