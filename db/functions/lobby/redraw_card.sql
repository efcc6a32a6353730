create or replace function lobby.redraw_card(room_id uuid, profile uuid) returns void
language plpgsql volatile as $$
begin
  update lobby.members m
  set card = lobby.card(
    profile, m.ready, coalesce((select s.points from match.scores(m.room_id) s where s.profile_id = profile), 0)
  )
  where (m.room_id, m.profile_id) = (redraw_card.room_id, profile);
end;
$$;

comment on function lobby.redraw_card is
'Renders a player''s card again, after a change of their points or their name.';
