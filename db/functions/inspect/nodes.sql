create or replace view inspect.nodes as
select
  n.id, r.version, n.started_at, n.seen_at, n.stopped_at,
  n.id in (select inspect.live_node_ids()) as alive,
  (select count(*) from chess.sockets as s where s.node_id = n.id) as seated_sockets
from core.nodes as n
inner join core.releases as r on n.release_id = r.id;

comment on view inspect.nodes is 'Each run of `revanche serve` in the last 30 days, and whether it is alive.';
