create or replace function challenge.settle(offer challenge.challenges) returns void
language plpgsql volatile as $$
begin
  -- Asked for `phase = 'offered'`, a plan made for an empty table reads all of that partial index instead of the key.
  update challenge.challenges c set
    phase = offer.phase, closed_reason = offer.closed_reason, closed_at = offer.closed_at,
    game_id = offer.game_id, sender_plays = offer.sender_plays, join_deadline_at = offer.join_deadline_at
  where c.id = offer.id and c.closed_at is null and c.game_id is null;
  if not found then
    raise exception 'challenge % is settled already', offer.id;
  end if;
  perform challenge.announce(offer);
end;
$$;

comment on function challenge.settle is
'Writes a locked challenge''s one transition. `matched` and `closed` are final.';
