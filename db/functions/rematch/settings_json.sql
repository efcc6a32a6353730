create or replace function rematch.settings_json(time_control chess.time_control, rated boolean) returns json
language sql stable as $$
  select json_build_object('timeControl', chess.time_control_json(time_control), 'rated', rated, 'mode', 'classic');
$$;

comment on function rematch.settings_json is 'The conditions that both parties consent to.';
