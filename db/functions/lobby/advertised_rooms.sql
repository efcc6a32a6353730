create or replace function lobby.advertised_rooms(after_created_at timestamptz, after_id uuid) returns setof lobby.rooms
language sql stable as $$
  select * from lobby.rooms r where r.advertised and (r.created_at, r.id) > (after_created_at, after_id)
  order by r.created_at, r.id;
$$;

comment on function lobby.advertised_rooms is
'The discoverable rooms that had a seat for anyone when they were last saved, oldest first.';
