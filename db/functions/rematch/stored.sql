create or replace function rematch.stored(source_id uuid) returns setof rematch.offers
language sql stable as $$
  select * from rematch.offers o where o.source_id = stored.source_id;
$$;

comment on function rematch.stored is 'A game''s offer as it was last written, if anybody has asked about it.';
