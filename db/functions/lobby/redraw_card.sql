create or replace function lobby.redraw_card(room lobby.rooms, player lobby.members, points integer)
returns lobby.rooms
language plpgsql stable as $$
begin
  room.roster[player.seat] := lobby.card(player.profile_id, player.ready, points);
  return room;
end;
$$;

comment on function lobby.redraw_card is
'Renders a player''s card again, after a change of their readiness, their points or their name.';
