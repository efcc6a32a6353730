create or replace function chess.catch_up(inout game chess.games, moment timestamptz)
language plpgsql volatile as $$
declare
  incident core.incidents;
begin
  while core.has_incident_after(game.incident_seen) loop
    select * into incident from core.incidents_after(game.incident_seen) limit 1;
    game := chess.apply_deadlines(game, incident.began_at);
    exit when game.phase = 'ended';
    game := chess.apply_incident(game, incident);
    game.incident_seen := incident.id;
  end loop;
  game := chess.save(chess.apply_deadlines(game, moment));
end;
$$;

comment on function chess.catch_up is
'Applies deadlines and incidents to a locked game in the order in which they fell.';
