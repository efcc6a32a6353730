create or replace function identity.session_lifetime(kind identity.kind) returns interval
language sql immutable as $$
  -- A guest's cookie is all that it has, and browsers keep none for longer than 400 days.
  select case kind when 'account' then interval '30 days' else interval '400 days' end
$$;

comment on function identity.session_lifetime is 'How long a session lasts, and with it the cookie.';
