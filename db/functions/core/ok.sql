create or replace function core.ok(body json, status integer default 200) returns core.reply
language sql immutable as $$
  select row(status, body)::core.reply;
$$;

comment on function core.ok is 'A successful reply.';
