create or replace function rematch.public_view(offer rematch.offers, moment timestamptz) returns json
language plpgsql volatile as $$
declare
  next_game_id uuid;
begin
  -- Being volatile, this finds a successor that committed while the caller's query waited for the lock.
  if offer.phase = 'matched' then
    select s.game_id into next_game_id from rematch.successors s where s.source_id = offer.source_id;
  end if;
  return json_strip_nulls(json_build_object(
    'sourceGameId', offer.source_id,
    'phase', case
      when offer.phase = 'matched' then 'matched'
      when offer.phase in ('closed', 'ineligible') then 'closed'
      else 'waiting'
    end,
    'serverNow', core.iso(moment),
    'deadlineAt', core.iso(offer.deadline_at),
    'nextGameId', next_game_id
  ));
end;
$$;

comment on function rematch.public_view is 'What anyone may know: not who asked, and not why it closed.';
