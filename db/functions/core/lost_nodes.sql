create or replace function core.lost_nodes() returns setof integer
language plpgsql volatile as $$
begin
  return query
  select n.id from core.nodes n where n.stopped_at is null
  except
  select live.id from core.live_nodes() live;
end;
$$;

comment on function core.lost_nodes is 'The nodes that are dead but not yet recorded as stopped.';
