create or replace function rematch.refuse_stranger(offer rematch.offers, has_credential boolean) returns core.reply
language plpgsql stable as $$
begin
  return case
    when not has_credential then core.refuse(401, 'authentication_required')
    when offer.source_id is null then chess.not_found()
    else core.refuse(403, 'not_participant')
  end;
end;
$$;

comment on function rematch.refuse_stranger is 'The answer to a caller with no seat, which never carries state.';
