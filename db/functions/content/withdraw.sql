create or replace function content.withdraw(subject content.cases) returns core.reply
language plpgsql volatile as $$
begin
  perform content.lock_catalog();
  return content.retire_pairs(subject.pair_ids);
end;
$$;

comment on function content.withdraw is 'Retires the pairs that a case brought, if any. Returns a refusal, or null.';
