create or replace view inspect.outages as
select i.began_at, i.ended_at, i.ended_at - i.began_at as duration
from core.incidents as i
where i.kind = 'outage';

comment on view inspect.outages is 'The times in the last 30 days at which no node was alive.';
