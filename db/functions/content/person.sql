create or replace function content.person(profile_id uuid) returns json
language sql stable strict as $$
  select json_build_object('id', profile_id, 'alias', p -> 'alias', 'icon', p -> 'icon')
  from identity.profile_view(profile_id) p;
$$;

comment on function content.person is 'A proposer or a moderator, as cases and the audit name them.';
