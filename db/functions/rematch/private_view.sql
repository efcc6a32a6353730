create or replace function rematch.private_view(offer rematch.offers, seat chess.seat, moment timestamptz) returns json
language plpgsql stable as $$
declare
  successor rematch.successors;
begin
  if offer.phase = 'matched' then
    select * into successor from rematch.successors s where s.source_id = offer.source_id;
  end if;
  return json_strip_nulls(json_build_object(
    'sourceGameId', offer.source_id,
    'phase', offer.phase,
    'serverNow', core.iso(moment),
    'deadlineAt', core.iso(offer.deadline_at),
    'myConsent', offer.phase = 'matched' or offer.initiator is not distinct from seat,
    'allowedActions', rematch.allowed_actions(offer.phase, offer.initiator = seat),
    'settings', rematch.settings_json(offer.time_control, offer.rated),
    'closedReason', offer.closed_reason,
    'nextGameId', successor.game_id,
    'joinDeadlineAt', core.iso(successor.join_deadline_at),
    'join', case when offer.phase = 'matched' then json_build_object(
      'seat', case seat when 'White' then successor.white_plays else chess.opponent(successor.white_plays) end
    ) end
  ));
end;
$$;

comment on function rematch.private_view is 'What one seat may know. The server adds that seat''s token to `join`.';
