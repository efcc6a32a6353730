create or replace function rematch.lock(source_id uuid, out offer rematch.offers)
language plpgsql volatile as $$
begin
  select * into offer from rematch.offers o where o.source_id = lock.source_id for no key update;
  if not found then
    offer := rematch.open(source_id);
  end if;
end;
$$;

comment on function rematch.lock is 'A game''s offer, locked. All its fields are null if there is no such game.';
