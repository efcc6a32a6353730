create or replace function chess.dice(server_seed bytea, white_seed text, black_seed text, roll_number bigint)
returns smallint []
language plpgsql stable as $$
declare
  message constant bytea :=
    int4send(octet_length(white_seed)) || convert_to(white_seed, 'UTF8')
    || int4send(octet_length(black_seed)) || convert_to(black_seed, 'UTF8')
    || int8send(roll_number);
  block integer := 0;
  bytes bytea;
  dice smallint [] := '{}'::smallint [];
begin
  loop
    bytes := core.hmac_sha256(server_seed, message || int4send(block));
    for place in 0..31 loop
      -- 252 is the last multiple of six, so every face is as likely.
      continue when get_byte(bytes, place) >= 252;
      dice := dice || (get_byte(bytes, place) % 6 + 1)::smallint;
      if cardinality(dice) = 3 then
        return dice;
      end if;
    end loop;
    block := block + 1;
  end loop;
end;
$$;

comment on function chess.dice is 'The three dice of a roll, which anyone can check once the seeds are revealed.';
