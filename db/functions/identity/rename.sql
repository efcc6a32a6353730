create or replace function identity.rename(account_id uuid, nickname text) returns boolean
language plpgsql volatile as $$
begin
  update identity.profiles p set nickname = rename.nickname where p.id = account_id;
  return true;
exception when unique_violation then
  return false;
end
$$;

comment on function identity.rename is 'Gives an account a nickname. False if another has it, in any case.';
