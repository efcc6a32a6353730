create or replace function api.command_rematch(
  game_id uuid, session uuid, has_token boolean, token_seat chess.seat,
  request_id uuid, action rematch.action, digests bytea []
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  account_id constant uuid := case when session is not null then identity.account_of(session) end;
  offer rematch.offers := rematch.lock(game_id);
  moment constant timestamptz := core.now();
  seat constant chess.seat := rematch.seat_of(offer, account_id, token_seat);
  ruling rematch.ruling;
  outcome rematch.outcome;
begin
  if seat is null then
    return rematch.refuse_stranger(offer, has_token or account_id is not null);
  elsif action is null then
    return core.refuse(400, 'invalid_request');
  elsif offer.phase in ('running', 'ineligible') then
    return rematch.refuse_without_offer(offer);
  end if;

  offer := rematch.catch_up(offer, moment);
  ruling := rematch.recall(game_id, rematch.actor(seat), request_id, digests, moment);
  if ruling is null then
    outcome := rematch.act(offer, seat, action, moment);
    offer := outcome.offer;
    ruling := outcome.ruling;
    perform rematch.remember(game_id, rematch.actor(seat), request_id, digests, ruling, moment);
  end if;
  return rematch.answer(ruling, rematch.private_view(offer, seat, moment));
end;
$$;

comment on function api.command_rematch is
'POST /games/{id}/rematch. A body that the server could not read comes as a null action, and is refused last.';
