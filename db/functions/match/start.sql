create or replace function match.start(room uuid, roster uuid [], moment timestamptz) returns match.progress
language plpgsql volatile as $$
declare
  anchor constant uuid := roster[1 + core.random_below(cardinality(roster))];
begin
  insert into match.matches (room_id, anchor_id, chooser_id, started_at) values (room, anchor, anchor, moment);
  insert into match.players (room_id, profile_id, seat)
  select room, r.profile_id, r.seat from unnest(roster) with ordinality r (profile_id, seat);

  return match.report(
    'match.started', json_build_object('playerIds', roster, 'anchorId', anchor), moment + (match.rules()).choice_time
  );
end;
$$;

comment on function match.start is 'Freezes the roster, and draws the anchor who picks the first category.';
