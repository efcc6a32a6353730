create or replace function content.invalid(message text) returns core.reply
language sql stable strict as $$
  select core.refuse(400, 'VALIDATION_ERROR', message);
$$;

comment on function content.invalid is 'The refusal of a request that has this problem; null if it has none.';
