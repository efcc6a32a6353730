create or replace function lobby.enter(room lobby.rooms, member lobby.members, profile uuid, moment timestamptz)
returns lobby.rooms
language plpgsql volatile as $$
begin
  if member.seat is not null then
    return room;
  end if;
  return lobby.on_activity(lobby.seat(room, member, profile, moment), moment);
end;
$$;

comment on function lobby.enter is 'Seats a profile, unless it has a seat already.';
