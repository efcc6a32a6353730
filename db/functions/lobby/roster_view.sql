create or replace function lobby.roster_view(room lobby.rooms) returns json
language plpgsql stable as $$
begin
  return array_to_json(array(
    select player from (
      select label.id, label.alias, label.icon, m.ready, coalesce(score.points, 0) as points
      from lobby.members m
      cross join identity.label(m.profile_id) label
      left join match.scores(room.id) score on score.profile_id = m.profile_id and room.status > 'countdown'
      where m.room_id = room.id and m.seat is not null order by m.seat
    ) player
  ));
end;
$$;

comment on function lobby.roster_view is 'The players, in roster order, under the names that they have now.';
