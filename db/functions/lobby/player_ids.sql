create or replace function lobby.player_ids(room_id uuid) returns uuid []
language plpgsql stable as $$
begin
  return array(
    select m.profile_id from lobby.members m where m.room_id = player_ids.room_id and m.seat is not null order by m.seat
  );
end;
$$;

comment on function lobby.player_ids is 'The roster, in order.';
