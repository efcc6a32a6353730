create or replace function challenge.match(inout offer challenge.challenges, moment timestamptz)
language plpgsql volatile as $$
begin
  offer.phase := 'matched';
  select pair.game_id, pair.one_plays, pair.join_deadline_at
  into offer.game_id, offer.sender_plays, offer.join_deadline_at
  from chess.pair(
    'challenge', offer.time_control, offer.rated,
    chess.player(offer.sender_id, null), chess.player(offer.recipient_id, null), moment
  ) pair;
  perform challenge.settle(offer);
end;
$$;

comment on function challenge.match is 'The second consent. The game and its colours commit with it, or not at all.';
