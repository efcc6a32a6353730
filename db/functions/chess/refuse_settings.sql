create or replace function chess.refuse_settings(time_control chess.time_control, rated boolean) returns core.reply
language sql stable as $$
  select case
    when rated and chess.is_admissible(time_control, false, null, null)
      then core.refuse(400, 'invalid_request', 'Only SuddenDeath and Fischer games can be rated.')
    else chess.not_admissible()
  end;
$$;

comment on function chess.refuse_settings is
'Tells someone who asked for a game that may be rated why its settings are not admissible.';
