create or replace function api.import_catalog(
  session uuid, command_id uuid, digests bytea [], dry_run boolean, file text []
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  admitted constant content.admission := content.admit(session, 'moderator', command_id, digests, null);
  reply core.reply := admitted.reply;
begin
  if reply.status is not null then
    return reply;
  end if;
  reply := content.import_catalog(file, dry_run, admitted.command);
  -- These changed nothing, and a list of problems can be as long as the file.
  if dry_run or reply.status <> 200 then
    return reply;
  end if;
  return content.conclude(admitted.command, digests, reply);
end;
$$;

comment on function api.import_catalog is 'A moderator imports the rows of a file, or asks what that would do.';
