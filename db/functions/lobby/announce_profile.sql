create or replace function lobby.announce_profile(profile uuid) returns void
language plpgsql volatile as $$
begin
  perform core.announce(m.room_id) from lobby.members m
  where m.profile_id = profile and m.present_until > core.now();
end;
$$;

comment on function lobby.announce_profile is
'Has the streams of a profile''s rooms read again, after a change of its alias or icon.';
