create or replace function chess.full_clock(time_control chess.time_control) returns interval
language sql immutable as $$
  select case time_control.pace when 'Unlimited' then 120 else time_control.seconds end * interval '1 s';
$$;

comment on function chess.full_clock is
'A seat''s time at the start. Unlimited has a hidden 120 s a turn, against abandonment.';
