create or replace function challenge.send(inout offer challenge.challenges)
language plpgsql volatile as $$
begin
  offer.id := core.new_id();
  offer.phase := 'offered';
  insert into challenge.challenges select offer.*;
  perform core.schedule(offer.id, 'challenge.wake', offer.deadline_at);
  perform challenge.announce(offer);
end;
$$;

comment on function challenge.send is 'The first consent.';
