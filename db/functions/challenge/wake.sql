create or replace function challenge.wake(challenge_id uuid, horizon timestamptz) returns timestamptz
language plpgsql volatile as $$
declare
  offer constant challenge.challenges := challenge.catch_up(challenge.lock(challenge_id), horizon);
begin
  return case when offer.phase = 'offered' then offer.deadline_at end;
end;
$$;

comment on function challenge.wake is 'The sweep''s handler for a challenge.';
