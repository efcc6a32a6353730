create or replace function lobby.current_room(profile uuid) returns uuid
language plpgsql stable as $$
declare
  moment constant timestamptz := core.now();
begin
  return (
    select m.room_id from lobby.members m join lobby.rooms r on r.id = m.room_id
    where m.profile_id = profile and m.present_until > moment and r.status <> 'closed'
    order by m.arrived_at desc, r.id desc limit 1
  );
end;
$$;

comment on function lobby.current_room is 'The room that a returning profile entered last and is still in, or null.';
