create or replace function rematch.actor(seat chess.seat) returns uuid
language sql immutable as $$
  select case seat when 'White' then '00000000-0000-0000-0000-000000000001'::uuid else '00000000-0000-0000-0000-000000000002' end;
$$;

comment on function rematch.actor is 'Request ids belong to a seat of the source game. This names one in its receipts.';
