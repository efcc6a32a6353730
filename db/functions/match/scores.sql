create or replace function match.scores(room uuid) returns table (profile_id uuid, points integer)
language sql stable as $$
  select p.profile_id, p.points from match.players p where p.room_id = room;
$$;

comment on function match.scores is 'The frozen roster, and its points so far.';
