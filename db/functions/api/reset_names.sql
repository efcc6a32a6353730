create or replace function api.reset_names(
  session uuid, command_id uuid, digests bytea [], profile_id uuid, expected_version integer, reason text
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  admitted constant content.admission := content.admit(session, 'moderator', command_id, digests, reason);
  reply core.reply;
begin
  if (admitted.reply).status is not null then
    return admitted.reply;
  end if;
  reply := content.reset_names(admitted.command, profile_id, expected_version);
  if reply.status = 200 then
    perform lobby.announce_profile(profile_id);
  end if;
  return content.conclude(admitted.command, digests, reply);
end;
$$;

comment on function api.reset_names is 'A moderator replaces an offensive alias and nickname.';
