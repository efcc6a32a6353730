create or replace function api.choose_category(
  session uuid, room_id uuid, command_id uuid, digests bytea [], expected_version integer, category_id uuid
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  command constant lobby.command :=
    lobby.begin_command(identity.profile_of(session), room_id, command_id, digests, expected_version);
begin
  return coalesce(
    lobby.authorize(command, 'category'),
    lobby.conclude(command, match.choose_category(room_id, command.actor, category_id, command.moment))
  );
end;
$$;

comment on function api.choose_category is
'The anchor, or the first solver of the last round, picks the next category.';
