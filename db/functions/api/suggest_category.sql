create or replace function api.suggest_category(
  session uuid, command_id uuid, digests bytea [], category text, pairs content.draft []
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  admitted constant content.admission := content.admit(session, null, command_id, digests, null);
begin
  if (admitted.reply).status is not null then
    return admitted.reply;
  end if;
  return content.conclude(admitted.command, digests, content.suggest(
    admitted.command, category, pairs, match.lifetime_wins((admitted.command).actor)
  ));
end;
$$;

comment on function api.suggest_category is 'Suggests a category with three pairs, for a player with enough wins.';
