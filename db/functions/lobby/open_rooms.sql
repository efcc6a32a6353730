create or replace function lobby.open_rooms(page text, size integer) returns json
language plpgsql stable as $$
declare
  first_page constant text := core.page_mark('epoch', core.nil());
  mark constant text [] := regexp_match(coalesce(page, first_page), '^([0-9]{1,14})\.([0-9a-f]{32})$');
  entries json [] := array[]::json [];
  room lobby.rooms;
  token text;
begin
  if mark is null then
    return null;
  end if;
  for room in select * from lobby.advertised_rooms(core.from_page_mark(mark[1]), mark[2]::uuid) limit size + 1 loop
    if cardinality(entries) = size then
      return core.page(entries, token);
    end if;
    entries := entries || json_build_object(
      'roomId', room.id, 'playerCount', room.player_count, 'capacity', room.capacity,
      'createdAt', core.iso(room.created_at)
    );
    token := core.page_mark(room.created_at, room.id);
  end loop;
  return core.page(entries, null);
end;
$$;

comment on function lobby.open_rooms is
'One page of the rooms that anyone may join, without codes or names; null for a malformed token.';
