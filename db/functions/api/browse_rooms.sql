create or replace function api.browse_rooms(page text, size integer) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  rooms constant json := lobby.open_rooms(page, size);
begin
  return case when rooms is null then lobby.refuse_page() else core.ok(rooms) end;
end;
$$;

comment on function api.browse_rooms is 'One page of the rooms that anyone may join.';
