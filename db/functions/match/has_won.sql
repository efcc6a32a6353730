create or replace function match.has_won(player match.players) returns boolean
language sql immutable as $$
  select player.rank = 1 and player.points > 0;
$$;

comment on function match.has_won is 'A win is first rank with at least one point.';
