create or replace function identity.names_view(profile_id uuid) returns json
language sql stable as $$
  select json_build_object('id', p.id, 'version', p.version, 'alias', p.alias, 'nickname', p.nickname, 'icon', p.icon)
  from identity.profiles p where p.id = profile_id;
$$;

comment on function identity.names_view is
'A profile''s public names, as a moderator sees them; null if there is none.';
