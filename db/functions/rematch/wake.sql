create or replace function rematch.wake(source_id uuid, horizon timestamptz) returns timestamptz
language plpgsql volatile as $$
begin
  return (rematch.catch_up(rematch.lock(source_id), horizon)).deadline_at;
end;
$$;

comment on function rematch.wake is 'The sweep''s handler for an offer.';
