create or replace function match.unsolved(room uuid) returns setof match.players
language sql stable as $$
  select * from match.players p where p.room_id = room and p.solved_stage is null and not p.has_left;
$$;

comment on function match.unsolved is 'The remaining players who have not solved the latest round.';
