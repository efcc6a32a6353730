create or replace function match.view(room uuid, viewer uuid) returns match.view
language plpgsql stable as $$
declare
  state record;
begin
  select m as game, p as player into state
  from match.matches m left join match.players p on (p.room_id, p.profile_id) = (room, viewer) where m.room_id = room;
  return case when found then match.show(state.game, state.player) end;
end;
$$;

comment on function match.view is 'What a viewer sees of a room''s match. Null before it starts.';
