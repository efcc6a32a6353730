create or replace function rematch.current(source_id uuid, moment timestamptz, out offer rematch.offers)
language plpgsql volatile as $$
begin
  select * into offer from rematch.offers o where o.source_id = current.source_id;
  -- Clients stop asking at `closed`. Only under the lock is it certain that no accept is about to commit.
  if not found or rematch.is_behind(offer, moment) then
    offer := rematch.catch_up(rematch.lock(source_id), moment);
  end if;
end;
$$;

comment on function rematch.current is 'A game''s offer as it stands, for a read.';
