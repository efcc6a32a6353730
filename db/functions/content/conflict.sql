create or replace function content.conflict(message text, state json default null) returns core.reply
language sql stable as $$
  select core.refuse(409, 'CONFLICT', message, state);
$$;

comment on function content.conflict is 'The refusal of a request that the present state does not allow.';
