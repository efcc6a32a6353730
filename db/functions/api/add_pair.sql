create or replace function api.add_pair(
  session uuid, command_id uuid, digests bytea [], reason text, category text, pair content.draft
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  admitted constant content.admission := content.admit(session, 'moderator', command_id, digests, reason);
begin
  if (admitted.reply).status is not null then
    return admitted.reply;
  end if;
  return content.conclude(admitted.command, digests, content.add_pair(admitted.command, category, pair));
end;
$$;

comment on function api.add_pair is 'A moderator adds one pair to the catalog.';
