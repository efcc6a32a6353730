create or replace function chess.is_admissible(
  time_control chess.time_control, rated boolean, one chess.player, other chess.player
) returns boolean
language plpgsql stable as $$
begin
  if rated and (
    time_control.pace not in ('SuddenDeath', 'Fischer')
    or not (identity.is_active(one.account_id) and identity.is_active(other.account_id))
  ) then
    return false;
  end if;
  return exists (
    select from chess.time_control_limits l
    where l.pace = time_control.pace
      and time_control.seconds between l.min_seconds and l.max_seconds
      and time_control.increment between 0 and l.max_increment
  );
end;
$$;

comment on function chess.is_admissible is
'Whether a new game may have these settings: a time control within the limits and, if rated, a bank of time and two
active accounts.';
