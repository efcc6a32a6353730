create or replace function identity.end_session(session uuid) returns void
language plpgsql volatile as $$
begin
  delete from identity.sessions s where s.id = session;
  if found then
    perform core.announce(session);
  end if;
end
$$;

comment on function identity.end_session is 'Ends a session, and with it the streams and sockets that it authorized.';
