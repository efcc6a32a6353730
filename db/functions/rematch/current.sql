create or replace function rematch.current(source_id uuid, stored rematch.offers, moment timestamptz)
returns rematch.offers
language sql volatile as $$
  -- Clients stop asking at `closed`. Only under the lock is it certain that no accept is about to commit.
  select case
    when stored.source_id is null or rematch.is_behind(stored, moment)
      then rematch.catch_up(rematch.lock(source_id), moment)
    else stored
  end;
$$;

comment on function rematch.current is
'A game''s offer as it stands, for a read that found `stored`, which is null if nobody has asked before.';
