create or replace function lobby.allowed_actions(room lobby.rooms, member lobby.members, turn text) returns text []
language sql immutable as $$
  select array_remove(case
    when member.profile_id is null or room.status = 'closed' then '{}'
    when member.seat is null
      then array[case when lobby.obstacle(room, member.profile_id) is null then 'join' end, 'leave']
    else array[
      case room.status when 'waiting' then 'ready' when 'playing' then turn when 'finished' then 'rematch' end,
      'react', 'leave'
    ]
  end, null);
$$;

comment on function lobby.allowed_actions is
'What a member may do now. `turn` is the action that the match awaits from them.';
