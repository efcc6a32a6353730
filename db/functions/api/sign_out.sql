create or replace function api.sign_out(session uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
begin
  perform identity.end_session(session);
  return core.ok(null, 204);
end
$$;

comment on function api.sign_out is 'Ends a session. Repeating it is harmless.';
