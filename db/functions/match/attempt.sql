create or replace function match.attempt(player match.players, stage integer, open_stage integer) returns text
language sql immutable as $$
  select case
    when stage >= player.solved_stage then 'solved'
    when stage = any(player.missed_stages) then 'missed'
    when stage = open_stage then 'open'
    else 'skipped'
  end;
$$;

comment on function match.attempt is 'How a player stands in one stage of the latest round.';
