create or replace function lobby.wake(room_id uuid, horizon timestamptz) returns timestamptz
language plpgsql volatile as $$
declare
  room lobby.rooms;
begin
  select * into room from lobby.rooms r where r.id = room_id for no key update;
  return (lobby.catch_up(room, horizon)).due_at;
end;
$$;

comment on function lobby.wake is
'The sweep''s handler. An early or repeated call finds nothing due, and does nothing.';
