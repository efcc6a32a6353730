create or replace view inspect.overdue_deadlines as
select
  d.handler, d.aggregate_id, d.due_at,
  clock.moment - d.due_at as overdue_by,
  nullif(d.retry_at, '-infinity') as retry_at
from core.deadlines as d
inner join inspect.now() as clock (moment) on d.due_at <= clock.moment;

comment on view inspect.overdue_deadlines is
'What the sweep has yet to apply: normally nothing older than a second. A row with retry_at was locked or failed, and
PostgreSQL''s log has the failure.';
