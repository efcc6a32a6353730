create or replace function chess.current_rating(account_id uuid, time_control chess.time_control)
returns double precision
language plpgsql stable as $$
begin
  return coalesce((
    select r.rating from chess.ratings r
    where r.account_id = current_rating.account_id and r.category = chess.category_of(time_control)
  ), (chess.newcomer()).rating);
end;
$$;

comment on function chess.current_rating is 'The rating that an account would bring to a game with this time control.';
