create or replace function lobby.reservation_view(room lobby.rooms) returns json
language plpgsql stable as $$
begin
  return json_build_object('until', core.iso(room.reserved_until), 'awaited', array(
    select lobby.label_view(a.id) from unnest(room.awaited) a (id)
  ));
end;
$$;

comment on function lobby.reservation_view is
'How long a successor is kept for the old roster, and whom it still waits for.';
