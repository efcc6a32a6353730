create or replace function chess.rate(game chess.games) returns void
language plpgsql volatile as $$
declare
  category constant chess.category := chess.category_of(game.time_control);
  white_score constant double precision := case game.winner when 'White' then 1 when 'Black' then 0 else 0.5 end;
  white_id constant uuid := (chess.holder(game.id, 'White')).account_id;
  black_id constant uuid := (chess.holder(game.id, 'Black')).account_id;
  white chess.ratings;
  black chess.ratings;
begin
  -- In the order of their ids, so that two games of the same players cannot deadlock.
  if white_id < black_id then
    white := chess.lock_rating(white_id, category);
    black := chess.lock_rating(black_id, category);
  else
    black := chess.lock_rating(black_id, category);
    white := chess.lock_rating(white_id, category);
  end if;

  insert into chess.rating_changes (game_id, white_before, white_after, black_before, black_after) values (
    game.id,
    white.rating, chess.record_score(white, black, white_score),
    black.rating, chess.record_score(black, white, 1 - white_score)
  );
end;
$$;

comment on function chess.rate is
'Applies a rated game''s result to both players. A second time would break a constraint.';
