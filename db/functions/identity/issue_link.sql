create or replace function identity.issue_link(account_id uuid, link uuid) returns void
language plpgsql volatile as $$
begin
  if not identity.is_active(account_id) then
    raise object_not_in_prerequisite_state
    using message = format('The account %s is disabled.', identity.nickname(account_id));
  end if;

  insert into identity.links (id, profile_id, expires_at) values (link, account_id, core.now() + interval '24 hours')
  on conflict (profile_id) do update set id = excluded.id, expires_at = excluded.expires_at;
end
$$;

comment on function identity.issue_link is 'Records an account''s one-time sign-in link, in place of any earlier one.';
