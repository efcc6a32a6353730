create or replace function api.act_on_pair(
  session uuid, command_id uuid, digests bytea [], pair_id uuid, action text, expected_version integer, reason text,
  pair content.draft
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  admitted constant content.admission := content.admit(session, 'moderator', command_id, digests, reason);
begin
  if (admitted.reply).status is not null then
    return admitted.reply;
  end if;
  return content.conclude(admitted.command, digests, content.act_on_pair(
    admitted.command, pair_id, action, expected_version, pair
  ));
end;
$$;

comment on function api.act_on_pair is 'A moderator edits, retires or restores a pair.';
