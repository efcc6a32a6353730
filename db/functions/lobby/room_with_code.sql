create or replace function lobby.room_with_code(typed text) returns uuid
language plpgsql stable as $$
declare
  -- Phones type full-width letters, no-break spaces and typographic dashes too.
  tidy constant text := translate(upper(normalize(typed, nfkc) collate "C"), E'OIL \t\r\n-‐–—', '011');
begin
  return (select r.id from lobby.rooms r where r.code = tidy);
end;
$$;

comment on function lobby.room_with_code is
'The room that has or had a code, forgiving case, spaces, hyphens, and O, I and L for 0 and 1.';
