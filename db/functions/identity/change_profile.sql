create or replace function identity.change_profile(profile_id uuid, alias text, icon text, listed boolean)
returns core.reply
language plpgsql volatile as $$
begin
  alias := identity.tidy_name(alias);
  if not identity.is_valid_name(alias) then
    return core.refuse(400, 'VALIDATION_ERROR', identity.name_rule());
  end if;
  if icon is not null and not exists (select from identity.icons i where i.icon = change_profile.icon) then
    return core.refuse(400, 'VALIDATION_ERROR', 'Choose one of the listed icons.');
  end if;

  update identity.profiles p
  set alias = coalesce(change_profile.alias, p.alias),
      icon = coalesce(change_profile.icon, p.icon),
      listed = coalesce(change_profile.listed, p.listed),
      version = p.version + 1
  where p.id = profile_id;
  return core.ok(identity.profile_view(profile_id));
end
$$;

comment on function identity.change_profile is
'Sets those of the alias, icon and leaderboard choice that are not null.';
