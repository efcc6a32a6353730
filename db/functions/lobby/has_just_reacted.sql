create or replace function lobby.has_just_reacted(room lobby.rooms, player uuid, moment timestamptz) returns boolean
language plpgsql stable as $$
begin
  return exists (
    select from lobby.reactions r
    where (r.room_id, r.profile_id) = (room.id, player) and r.shown_at > moment - (lobby.rules()).reaction_cooldown
  );
end;
$$;

comment on function lobby.has_just_reacted is 'Whether a player must wait before reacting again.';
