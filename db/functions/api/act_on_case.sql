create or replace function api.act_on_case(
  session uuid, command_id uuid, digests bytea [], case_id uuid, action content.case_action, expected_version integer,
  reason text, category text, pairs content.draft []
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  admitted constant content.admission := content.admit(session, null, command_id, digests, reason);
begin
  if (admitted.reply).status is not null then
    return admitted.reply;
  end if;
  return content.conclude(admitted.command, digests, content.act_on_case(
    admitted.command, case_id, action, expected_version, category, pairs
  ));
end;
$$;

comment on function api.act_on_case is
'A review, an appeal or its resolution, or a curation, activation or retirement.';
