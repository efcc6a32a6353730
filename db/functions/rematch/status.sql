create or replace function rematch.status(ruling rematch.ruling) returns integer
language sql immutable as $$
  select case
    when ruling = 'rematch_closed' then 410
    when ruling in ('invalid_transition', 'settings_unavailable', 'request_id_conflict') then 409
    else 200
  end;
$$;

comment on function rematch.status is 'The HTTP status of a ruling.';
