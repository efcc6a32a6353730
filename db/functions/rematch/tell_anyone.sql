create or replace function rematch.tell_anyone(source_id uuid, stored rematch.offers) returns core.reply
language plpgsql volatile as $$
declare
  moment constant timestamptz := core.now();
  offer constant rematch.offers := rematch.current(source_id, stored, moment);
  next_game_id uuid;
begin
  if offer.source_id is null then
    return chess.not_found();
  elsif offer.phase = 'matched' then
    select s.game_id into next_game_id from rematch.successors s where s.source_id = offer.source_id;
  end if;
  return core.ok(json_strip_nulls(json_build_object(
    'sourceGameId', offer.source_id,
    'phase', case
      when offer.phase = 'matched' then 'matched'
      when offer.phase in ('closed', 'ineligible') then 'closed'
      else 'waiting'
    end,
    'serverNow', core.iso(moment),
    'deadlineAt', core.iso(offer.deadline_at),
    'nextGameId', next_game_id
  )));
end;
$$;

comment on function rematch.tell_anyone is
'What anyone may know, given the offer that was stored: not who asked, and not why it closed.';
