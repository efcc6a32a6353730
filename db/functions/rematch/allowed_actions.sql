create or replace function rematch.allowed_actions(phase rematch.phase, is_initiator boolean) returns json
language sql immutable as $$
  select case
    when phase = 'available' then '["propose"]'::json
    when phase = 'offered' and is_initiator then '["cancel"]'
    when phase = 'offered' then '["accept","decline"]'
    else '[]'
  end;
$$;

comment on function rematch.allowed_actions is 'The actions that a client should offer.';
