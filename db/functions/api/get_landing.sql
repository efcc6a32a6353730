create or replace function api.get_landing(session uuid, page text, size integer) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  viewer constant uuid := identity.profile_of(session);
  leaderboard constant json := match.leaderboard(page, size);
  totals match.records;
begin
  if leaderboard is null then
    return lobby.refuse_page();
  end if;
  select * into totals from match.record_of(viewer);

  return core.ok(json_build_object(
    'leaderboard', leaderboard, 'rooms', lobby.open_rooms(null, size), 'rules', lobby.rules_view(),
    'you', case when viewer is not null then json_build_object(
      'wins', coalesce(totals.wins, 0), 'points', coalesce(totals.points, 0), 'matches', coalesce(totals.matches, 0),
      'currentRoomId', lobby.current_room(viewer)
    ) end
  ));
end;
$$;

comment on function api.get_landing is
'A page of the leaderboard, the first open rooms and the rules. A session is optional.';
