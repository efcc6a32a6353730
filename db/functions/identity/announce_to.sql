create or replace function identity.announce_to(profile_id uuid) returns void
language plpgsql volatile as $$
begin
  perform core.announce(s.id) from identity.sessions s where s.profile_id = announce_to.profile_id;
end
$$;

comment on function identity.announce_to is 'Wakes a profile''s private streams, which listen on their session''s id.';
