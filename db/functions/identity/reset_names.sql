create or replace function identity.reset_names(profile_id uuid) returns void
language plpgsql volatile as $$
begin
  update identity.profiles p
  set alias = (identity.draw_look()).alias,
      nickname = case when p.kind = 'account' then identity.draw_nickname() end,
      version = p.version + 1
  where p.id = profile_id;
end
$$;

comment on function identity.reset_names is
'Replaces a profile''s alias, and an account''s nickname, by generated ones.';
