//! Sweeps by pg_cron, which keep retention going while no node runs. No result depends on them.

use std::fmt;

use tokio_postgres::Client;

use crate::db::Target;

/// Who calls `api.sweep` besides the nodes.
pub enum Sweeps {
    NodesOnly,
    /// pg_cron does, on this schedule.
    Scheduled(String),
    /// pg_cron is there, but did not take the job, for this reason.
    Refused(String),
}

impl fmt::Display for Sweeps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NodesOnly => write!(f, "The nodes sweep; pg_cron was not found."),
            Self::Scheduled(pace) => write!(f, "The nodes sweep, and so does pg_cron ({pace})."),
            Self::Refused(cause) => write!(f, "The nodes sweep; pg_cron did not take the job: {cause}"),
        }
    }
}

/// Schedules the sweep of `client`'s database, which `target` names, wherever pg_cron is installed for it.
pub async fn schedule_sweeps(client: &Client, target: &Target) -> Sweeps {
    schedule(client, target).await.unwrap_or_else(|error| {
        Sweeps::Refused(error.as_db_error().map_or_else(|| error.to_string(), |error| error.message().to_owned()))
    })
}

async fn schedule(client: &Client, target: &Target) -> Result<Sweeps, tokio_postgres::Error> {
    // pg_cron lives in one database of a cluster. `pg_settings` hides which from those who may not know.
    let names = "select current_database()::text, (select setting from pg_settings where name = 'cron.database_name')";
    let names = client.query_one(names, &[]).await?;
    let (database, cron_database): (&str, Option<&str>) = (names.get(0), names.get(1));
    let elsewhere = match cron_database.filter(|name| *name != database) {
        Some(name) => Some(target.with_database(name).connect().await?),
        None => None,
    };
    let cron = elsewhere.as_ref().unwrap_or(client);
    if cron.query_opt("select from pg_extension where extname = 'pg_cron'", &[]).await?.is_none() {
        return Ok(Sweeps::NodesOnly);
    }
    let job = cron.query_one(include_str!("../../db/install/schedule_sweeps.sql"), &[&database]).await?;
    Ok(Sweeps::Scheduled(job.get("pace")))
}
