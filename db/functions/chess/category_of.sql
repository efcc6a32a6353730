create or replace function chess.category_of(time_control chess.time_control) returns chess.category
language sql immutable as $$
  select case
    when time_control.seconds + 7 * time_control.increment < 180 then 'bullet'::chess.category
    when time_control.seconds + 7 * time_control.increment < 480 then 'blitz'
    else 'rapid'
  end;
$$;

comment on function chess.category_of is 'Which of a player''s ratings a rated game counts for.';
