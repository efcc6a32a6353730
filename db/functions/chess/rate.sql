create or replace function chess.rate(game chess.games) returns void
language plpgsql volatile as $$
declare
  category constant chess.category := chess.category_of(game.time_control);
  white_score constant double precision := case game.winner when 'White' then 1 when 'Black' then 0 else 0.5 end;
  holder record;
  white chess.ratings;
  black chess.ratings;
begin
  -- In the order of their ids, so that two games of the same players cannot deadlock.
  for holder in select s.seat, s.account_id from chess.seats s where s.game_id = game.id order by s.account_id loop
    if holder.seat = 'White' then
      white := chess.lock_rating(holder.account_id, category);
    else
      black := chess.lock_rating(holder.account_id, category);
    end if;
  end loop;

  insert into chess.rating_changes (game_id, white_before, white_after, black_before, black_after) values (
    game.id,
    white.rating, chess.record_score(white, black, white_score),
    black.rating, chess.record_score(black, white, 1 - white_score)
  );
end;
$$;

comment on function chess.rate is
'Applies a rated game''s result to both players. A second time would break a constraint.';
