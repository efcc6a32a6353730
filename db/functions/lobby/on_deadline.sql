create or replace function lobby.on_deadline(room lobby.rooms, moment timestamptz) returns lobby.rooms
language plpgsql volatile as $$
begin
  if room.status = 'playing' then
    return lobby.follow_match(room, match.on_deadline(room.id, moment), moment);
  elsif room.holdout_id is not null then
    return lobby.end_warning(room, moment);
  elsif room.status = 'countdown' and room.player_count >= (lobby.rules()).min_players then
    room.status := 'playing';
    return lobby.follow_match(room, match.start(room.id, lobby.player_ids(room.id), moment), moment);
  end if;
  return lobby.close(room, moment);
end;
$$;

comment on function lobby.on_deadline is
'The timer that players see has run out. An empty room, a finished one, and a deserted countdown close.';
