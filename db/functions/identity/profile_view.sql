create or replace function identity.profile_view(profile_id uuid) returns json
language plpgsql stable as $$
begin
  return (
    select json_build_object(
      'id', p.id, 'kind', p.kind, 'version', p.version, 'alias', p.alias, 'icon', p.icon, 'listed', p.listed,
      'icons', array(select i.icon from identity.icons i order by i.position)
    )
    from identity.profiles p
    where p.id = profile_id
  );
end
$$;

comment on function identity.profile_view is
'A Wordpairs profile as its holder sees it, with the icons to choose from.';
