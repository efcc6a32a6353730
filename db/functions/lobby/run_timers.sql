create or replace function lobby.run_timers(room lobby.rooms, horizon timestamptz) returns lobby.rooms
language plpgsql volatile as $$
declare
  due timestamptz;
begin
  loop
    due := lobby.next_due(room);
    exit when due is null or due > horizon;
    room := case due
      when room.deadline_at then lobby.on_deadline(room, due)
      when room.reserved_until then lobby.end_reservation(room, due)
      when room.idle_at then lobby.prompt_idle_players(room, due)
      else lobby.drop_absent_member(room, due)
    end;
  end loop;
  return room;
end;
$$;

comment on function lobby.run_timers is
'Applies each timer that is due by the horizon, in order, and dated at its own deadline.';
