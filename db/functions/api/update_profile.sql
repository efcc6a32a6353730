create or replace function api.update_profile(
  session uuid, command_id uuid, digests bytea [], expected_version integer, alias text, icon text, listed boolean
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  actor constant uuid := identity.profile_of(session);
  current_version integer;
  moment timestamptz;
  reply core.reply;
begin
  if actor is null then
    return identity.refuse_anonymous();
  end if;
  perform core.lock_command(actor, actor);
  select p.version into current_version from identity.profiles p where p.id = actor for no key update;
  moment := core.now();

  reply := core.replay(actor, actor, command_id, digests, moment);
  if reply.status is not null then
    return reply;
  end if;

  if expected_version <> current_version then
    reply := core.refuse(409, 'CONFLICT', 'The profile has changed meanwhile.', identity.profile_view(actor));
  else
    reply := identity.change_profile(actor, alias, icon, listed);
    if reply.status = 200 and coalesce(alias, icon) is not null then
      perform lobby.announce_profile(actor);
    end if;
    perform match.copy_listing(actor);
  end if;
  return core.record_receipt(actor, actor, command_id, digests, reply, moment + interval '30 days');
end
$$;

comment on function api.update_profile is 'Changes the caller''s alias, icon or leaderboard choice.';
