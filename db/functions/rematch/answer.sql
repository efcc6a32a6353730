create or replace function rematch.answer(ruling rematch.ruling, state json, closed_code text default 'rematch_closed')
returns core.reply
language plpgsql stable as $$
begin
  if rematch.status(ruling) = 200 then
    return core.ok(state);
  end if;
  return core.refuse(
    rematch.status(ruling), case ruling when 'rematch_closed' then closed_code else ruling::text end, state => state
  );
end;
$$;

comment on function rematch.answer is 'The reply to a command: the caller''s state, inside an error if it was refused.';
