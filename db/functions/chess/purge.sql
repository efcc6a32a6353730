create or replace function chess.purge(batch integer) returns integer
language plpgsql volatile as $$
declare
  purged integer;
begin
  delete from chess.games where id = any(array(
    select g.id from chess.games g
    where g.termination = 'Aborted' and g.begun_at is null and g.origin = any('{friend, seek, bot}')
      and g.ended_at <= core.now() - interval '30 days'
    order by g.ended_at limit batch for update skip locked
  ));
  get diagnostics purged = row_count;
  return purged;
end;
$$;

comment on function chess.purge is
'Deletes one batch of games that nobody came to, after 30 days. One that a rematch or a challenge links to stays.';
