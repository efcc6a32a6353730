create or replace function api.act_on_category(
  session uuid, command_id uuid, digests bytea [], category_id uuid, action text, expected_version integer, reason text
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  admitted constant content.admission := content.admit(session, 'moderator', command_id, digests, reason);
begin
  if (admitted.reply).status is not null then
    return admitted.reply;
  end if;
  return content.conclude(admitted.command, digests, content.act_on_category(
    admitted.command, category_id, action, expected_version
  ));
end;
$$;

comment on function api.act_on_category is 'A moderator retires or restores a category.';
