create or replace function lobby.refuses(room lobby.rooms, member lobby.members, profile uuid) returns boolean
language sql immutable as $$
  select room.status = 'closed' or (member.seat is null and lobby.obstacle(room, profile) is not null);
$$;

comment on function lobby.refuses is
'Whether a request for a seat fails. One who has a seat already is turned away only by a closed room.';
