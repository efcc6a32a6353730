create or replace function lobby.explain_obstacle(obstacle text) returns core.reply
language sql stable as $$
  select case obstacle
    when 'full' then core.refuse(409, 'ROOM_FULL', 'Every seat in this room is taken.')
    when 'reserved' then core.refuse(409, 'ROOM_CLOSED', 'This room is waiting for the players of its last match.')
    when 'locked' then core.refuse(409, 'ROOM_CLOSED', 'This room has started its match.')
    when 'closed' then core.refuse(409, 'ROOM_CLOSED', 'This room has closed.')
  end;
$$;

comment on function lobby.explain_obstacle is 'The refusal for an obstacle.';
