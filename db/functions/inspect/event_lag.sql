create or replace view inspect.event_lag as
select
  n.id as node_id, n.seen_at, since.events,
  coalesce(inspect.now() - since.oldest, interval '0') as lag,
  pg_notification_queue_usage() as notification_queue_usage
from core.nodes as n
cross join lateral (
  select count(*) as events, min(e.created_at) as oldest from core.events as e where e.created_at > n.seen_at
) as since
where n.stopped_at is null;

comment on view inspect.event_lag is
'For each node, the events since it last spoke on the connection that brings its hints, and the age of the oldest.
It speaks each second, so a longer lag, or a notification queue that fills, means a node that is not keeping up.';
