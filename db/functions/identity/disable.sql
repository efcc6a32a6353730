create or replace function identity.disable(profile_id uuid) returns void
language plpgsql volatile as $$
begin
  -- Links before the profile, in the order in which a sign-in locks them.
  delete from identity.links l where l.profile_id = disable.profile_id;
  update identity.profiles p set disabled_at = core.now() where p.id = profile_id and p.disabled_at is null;
  perform identity.end_session(s.id) from identity.sessions s where s.profile_id = disable.profile_id;
end
$$;

comment on function identity.disable is 'Ends a profile''s sessions and its link, and lets it start no other.';
