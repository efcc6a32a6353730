create or replace function challenge.view(offer challenge.challenges, account_id uuid, server_now timestamptz)
returns json
language plpgsql stable as $$
declare
  is_sender constant boolean := offer.sender_id = account_id;
  opponent_id constant uuid := case when is_sender then offer.recipient_id else offer.sender_id end;
begin
  return json_strip_nulls(json_build_object(
    'challengeId', offer.id,
    'direction', case when is_sender then 'outgoing' else 'incoming' end,
    'opponent', chess.human_json(
      opponent_id, case when offer.rated then chess.current_rating(opponent_id, offer.time_control) end
    ),
    'phase', offer.phase,
    'serverNow', core.iso(server_now),
    'deadlineAt', case when offer.phase = 'offered' then core.iso(offer.deadline_at) end,
    'myConsent', is_sender or offer.phase = 'matched',
    'allowedActions', rematch.allowed_actions(offer.phase, is_sender),
    'settings', rematch.settings_json(offer.time_control, offer.rated),
    'closedReason', offer.closed_reason,
    'gameId', offer.game_id,
    'joinDeadlineAt', core.iso(offer.join_deadline_at),
    'join', case when offer.phase = 'matched' then json_build_object(
      'seat', case when is_sender then offer.sender_plays else chess.opponent(offer.sender_plays) end
    ) end
  ));
end;
$$;

comment on function challenge.view is 'What one party may know. The server adds that party''s token to `join`.';
