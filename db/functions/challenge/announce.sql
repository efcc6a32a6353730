create or replace function challenge.announce(offer challenge.challenges) returns void
language plpgsql volatile as $$
begin
  perform identity.announce_to(offer.sender_id);
  perform identity.announce_to(offer.recipient_id);
end;
$$;

comment on function challenge.announce is 'Wakes both parties'' streams.';
