create or replace function lobby.draw_code() returns text
language plpgsql volatile as $$
declare
  bytes constant bytea := core.random_bytes();
  code text := '';
begin
  for place in 0..7 loop
    code := code || substr('0123456789ABCDEFGHJKMNPQRSTVWXYZ', get_byte(bytes, place) % 32 + 1, 1);
  end loop;
  return code;
end;
$$;

comment on function lobby.draw_code is 'Eight unpredictable characters of Crockford Base32.';
