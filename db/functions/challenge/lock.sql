create or replace function challenge.lock(challenge_id uuid, out offer challenge.challenges)
language plpgsql volatile as $$
begin
  select * into offer from challenge.challenges c where c.id = challenge_id for no key update;
end;
$$;

comment on function challenge.lock is 'A challenge, locked. All its fields are null if there is none.';
