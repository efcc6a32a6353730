create or replace view inspect.rooms as
select
  r.id, r.status, r.discoverable, r.capacity, r.player_count, r.ready_count, r.observer_count,
  m.round, m.phase, m.stage, r.created_at, r.due_at, r.next_room_id
from lobby.rooms as r
left join match.matches as m on r.id = m.room_id
where r.closed_at is null;

comment on view inspect.rooms is 'The open Wordpairs rooms and where their matches stand, without codes or words.';
