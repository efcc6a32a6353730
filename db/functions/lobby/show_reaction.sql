create or replace function lobby.show_reaction(room lobby.rooms, player uuid, emoji text, moment timestamptz)
returns lobby.rooms
language plpgsql volatile as $$
declare
  lifetime constant interval := (lobby.rules()).reaction_time;
begin
  room := lobby.emit(room, 'reaction.shown', json_build_object(
    'playerId', player, 'emoji', emoji, 'expiresAt', core.iso(moment + lifetime)
  ), moment);
  room.reacted_at := moment;

  delete from lobby.reactions r where r.room_id = room.id and r.shown_at <= moment - lifetime;
  insert into lobby.reactions (room_id, event, profile_id, emoji, shown_at)
  values (room.id, room.last_event, player, emoji, moment);
  return room;
end;
$$;

comment on function lobby.show_reaction is 'Shows a reaction to the room, without moving its version.';
