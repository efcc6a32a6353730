create or replace function lobby.obstacle(room lobby.rooms, profile uuid) returns text
language sql immutable as $$
  select case
    when room.status = 'closed' then 'closed'
    when room.status <> 'waiting' then 'locked'
    when room.reserved_until is not null and (profile = any(room.reserved_for)) is not true then 'reserved'
    when room.player_count >= room.capacity then 'full'
  end;
$$;

comment on function lobby.obstacle is
'What keeps a profile from taking a seat, or null. A null profile stands for a stranger.';
