create or replace function content.refuse_reason(command content.command) returns core.reply
language sql stable as $$
  select content.invalid(content.text_problem('The reason', command.reason, 1000));
$$;

comment on function content.refuse_reason is 'Refuses a command without a fitting reason; else null.';
