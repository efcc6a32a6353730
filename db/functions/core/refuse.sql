create or replace function core.refuse(status integer, code text, message text default null, state json default null)
returns core.reply
language plpgsql stable as $$
declare
  error constant json := json_strip_nulls(json_build_object('code', code, 'message', message));
begin
  if state is null then
    return (status, json_build_object('error', error));
  end if;
  return (status, json_build_object('error', error, 'state', state));
end;
$$;

comment on function core.refuse is
'A refusal, with the state that the caller may see. It is a value, so its receipt and what was overdue still commit.';
