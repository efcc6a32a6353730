create or replace function rematch.match(inout offer rematch.offers, moment timestamptz)
language plpgsql volatile as $$
begin
  insert into rematch.successors (source_id, game_id, root_id, white_plays, join_deadline_at)
  select offer.source_id, pair.game_id, coalesce(
    (select earlier.root_id from rematch.successors earlier where earlier.game_id = offer.source_id), offer.source_id
  ), pair.one_plays, pair.join_deadline_at
  from chess.pair('rematch', offer.time_control, offer.rated, offer.white, offer.black, moment) pair;

  offer.phase := 'matched';
  offer.deadline_at := null;
  perform rematch.save(offer);
end;
$$;

comment on function rematch.match is
'The second consent. The next game, its colours and the link to it commit with it, or not at all.';
