-- Has pg_cron sweep the database $1, and trim its own record of those runs, which nothing else would.
-- A job that has one of these names already is replaced.
with sweep as (
  select
    'revanche: sweep ' || $1::text as job,
    -- Before version 1.5 the shortest interval is a minute.
    case when e.extversion ~ '^1\.[0-4]\M' then '* * * * *' else '10 seconds' end as pace
  from pg_extension as e
  where e.extname = 'pg_cron'
)

select
  sweep.pace,
  cron.schedule_in_database(sweep.job, sweep.pace, 'select api.sweep()', $1) as sweep_job,
  cron.schedule('revanche: trim history', '17 * * * *', $$
    delete from cron.job_run_details
    where end_time < now() - interval '1 day' and jobid in (select jobid from cron.job where jobname like 'revanche: %')
  $$) as trim_job
from sweep;
