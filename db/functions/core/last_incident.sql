create or replace function core.last_incident() returns integer
language plpgsql stable as $$
begin
  return coalesce((select max(i.id) from core.incidents i), 0);
end;
$$;

comment on function core.last_incident is 'The incident that a new aggregate starts from.';
