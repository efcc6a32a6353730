create or replace function lobby.check_readiness(room lobby.rooms, moment timestamptz) returns lobby.rooms
language plpgsql volatile as $$
declare
  unready constant integer := room.player_count - room.ready_count;
  warned constant uuid := room.holdout_id;
begin
  if room.player_count < (lobby.rules()).min_players or room.awaited is not null or unready > 1 then
    room.holdout_id := null;
    room.deadline_at := case when room.player_count = 0 then moment + (lobby.rules()).unused_time end;
    if warned is not null then
      room := lobby.publish(room, 'holdout.cancelled', json_build_object('playerId', warned), moment);
    end if;
    return room;
  elsif unready = 1 then
    return lobby.warn_holdout(room, moment);
  end if;
  return lobby.start_countdown(room, moment);
end;
$$;

comment on function lobby.check_readiness is
'All ready starts the countdown; all but one starts that one''s warning. Only players count.';
