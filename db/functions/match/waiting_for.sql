create or replace function match.waiting_for(game match.matches) returns integer
language plpgsql stable as $$
begin
  return (select count(*) from match.unsolved(game.room_id) p where game.stage <> all(p.missed_stages));
end;
$$;

comment on function match.waiting_for is 'How many players may still answer in this stage. At zero it closes early.';
