do $$
begin
  if current_setting('server_version_num')::integer < 150000 then
    raise exception 'Revanche needs PostgreSQL 15 or later, and this is %', current_setting('server_version');
  elsif current_setting('server_encoding') <> 'UTF8' then
    raise exception 'Revanche needs a UTF8 database, and this one is %', current_setting('server_encoding')
    using hint = 'createdb --encoding UTF8 --template template0 NAME';
  elsif to_regcollation('"und-x-icu"') is null then
    raise exception 'Revanche needs a PostgreSQL that was built with ICU';
  end if;
end;
$$;
