create or replace function lobby.label_view(profile uuid) returns json
language plpgsql stable strict as $$
begin
  return (select json_build_object('id', l.id, 'alias', l.alias, 'icon', l.icon) from identity.label(profile) l);
end;
$$;

comment on function lobby.label_view is 'A profile as other players see it.';
