create or replace function rematch.refuse_without_offer(offer rematch.offers) returns core.reply
language plpgsql stable as $$
begin
  return rematch.answer(
    case offer.phase when 'running' then 'invalid_transition'::rematch.ruling else 'rematch_closed' end, null
  );
end;
$$;

comment on function rematch.refuse_without_offer is 'The answer to a seat of a game that is running or ineligible.';
