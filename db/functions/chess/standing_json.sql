create or replace function chess.standing_json(standing chess.ratings) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'rating', standing.rating, 'rd', standing.rd, 'games', standing.wins + standing.draws + standing.losses,
    'wins', standing.wins, 'draws', standing.draws, 'losses', standing.losses
  );
$$;

comment on function chess.standing_json is 'A rating and the record behind it, on the wire.';
