create or replace function lobby.roster_view(room lobby.rooms) returns json
language plpgsql stable as $$
begin
  return array_to_json(array(
    select m.card from lobby.members m where m.room_id = room.id and m.seat is not null order by m.seat
  ));
end;
$$;

comment on function lobby.roster_view is 'The players, in roster order.';
