create or replace function lobby.reactions_view(room lobby.rooms, moment timestamptz) returns json
language plpgsql stable as $$
declare
  lifetime constant interval := (lobby.rules()).reaction_time;
begin
  if (room.reacted_at > moment - lifetime) is not true then
    return json '[]';
  end if;
  return array_to_json(array(
    select reaction from (
      select r.event as id, r.profile_id as "playerId", r.emoji, core.iso(r.shown_at + lifetime) as "expiresAt"
      from lobby.reactions r where r.room_id = room.id and r.shown_at > moment - lifetime order by r.event
    ) reaction
  ));
end;
$$;

comment on function lobby.reactions_view is 'The reactions that are still showing.';
