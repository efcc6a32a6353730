create or replace function challenge.is_admissible(offer challenge.challenges) returns boolean
language sql stable as $$
  select identity.is_active(offer.sender_id) and chess.is_admissible(
    offer.time_control, offer.rated, chess.player(offer.sender_id, null), chess.player(offer.recipient_id, null)
  );
$$;

comment on function challenge.is_admissible is
'Whether the game may be made. Even a casual one needs a sender who can still sign in to play it.';
