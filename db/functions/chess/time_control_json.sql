create or replace function chess.time_control_json(time_control chess.time_control) returns json
language plpgsql stable as $$
begin
  return json_build_object(time_control.pace, case time_control.pace
    when 'Unlimited' then '{}'
    when 'SuddenDeath' then json_build_object('initialSeconds', time_control.seconds)
    when 'PerMove' then json_build_object('secondsPerMove', time_control.seconds)
    else json_build_object('initialSeconds', time_control.seconds, 'incrementSeconds', time_control.increment)
  end);
end;
$$;

comment on function chess.time_control_json is 'A time control on the wire.';
