create or replace function challenge.refuse_new(offer challenge.challenges) returns core.reply
language plpgsql volatile as $$
declare
  pending challenge.challenges;
begin
  if not identity.is_active(offer.recipient_id) then
    return core.refuse(404, 'player_not_found', 'No player has that nickname.');
  elsif offer.recipient_id = offer.sender_id then
    return core.refuse(400, 'invalid_request', 'You cannot challenge yourself.');
  elsif not challenge.is_admissible(offer) then
    return chess.refuse_settings(offer.time_control, offer.rated);
  end if;

  select * into pending from challenge.challenges c
  where least(c.sender_id, c.recipient_id) = least(offer.sender_id, offer.recipient_id)
    and greatest(c.sender_id, c.recipient_id) = greatest(offer.sender_id, offer.recipient_id) and c.phase = 'offered';
  if (challenge.catch_up(pending, offer.created_at)).phase = 'offered' then
    return core.refuse(
      409, 'challenge_pending', 'The two of you already have a challenge pending.',
      challenge.view(pending, offer.sender_id, offer.created_at)
    );
  end if;
  return challenge.refuse_flood(offer);
end;
$$;

comment on function challenge.refuse_new is
'Why a challenge cannot be sent, or null if it can. Call it with both accounts locked.';
