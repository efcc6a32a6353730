create or replace view inspect.open_offers as
select
  o.source_id, o.phase, o.initiator, o.time_control, o.rated, o.deadline_at,
  o.deadline_at - clock.moment as time_left
from rematch.offers as o
inner join inspect.now() as clock (moment) on o.deadline_at > clock.moment;

comment on view inspect.open_offers is 'The rematches that someone has asked about and that can still be agreed.';
