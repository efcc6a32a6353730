create or replace function chess.player(account_id uuid, guest_id uuid) returns chess.player
language sql immutable as $$
  select row(account_id, case when account_id is null then guest_id end)::chess.player;
$$;

comment on function chess.player is 'Who is asking: the signed-in account, or else the guest.';
