create or replace function match.current_pair(game match.matches) returns content.pair_versions
language plpgsql stable as $$
declare
  played match.rounds;
begin
  select * into played from match.rounds r where (r.room_id, r.round) = (game.room_id, game.round);
  return content.pair_version(played.pair_id, played.pair_version);
end;
$$;

comment on function match.current_pair is 'The pair of the latest round.';
