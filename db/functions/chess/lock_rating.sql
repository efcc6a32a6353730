create or replace function chess.lock_rating(account_id uuid, category chess.category, out standing chess.ratings)
language plpgsql volatile as $$
begin
  loop
    select * into standing from chess.ratings r
    where r.account_id = lock_rating.account_id and r.category = lock_rating.category for no key update;
    exit when found;

    insert into chess.ratings (account_id, category, rating, rd, volatility)
    select lock_rating.account_id, lock_rating.category, n.rating, n.rd, n.volatility from chess.newcomer() n
    on conflict do nothing returning * into standing;
    exit when found;
  end loop;
end;
$$;

comment on function chess.lock_rating is
'An account''s row in a category, locked. Its first rated game there makes it.';
