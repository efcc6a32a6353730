create or replace function identity.draw_nickname() returns text
language plpgsql volatile as $$
declare
  candidate text;
begin
  loop
    candidate := replace((identity.draw_look()).alias, ' ', '') || floor(random() * 100000);
    exit when identity.account_named(candidate) is null;
  end loop;
  return candidate;
end
$$;

comment on function identity.draw_nickname is 'A random nickname that no account has, such as PluckyOtter4821.';
