//! Examines a deployment as a node would meet it, changes nothing, and says how to mend each finding.

mod database;
mod report;
mod settings;

use self::report::Report;
use crate::{
    keys::Secrets,
    settings::{Database, Settings},
};

pub async fn examine(database: Option<&Database>, secrets: Option<&Secrets>, settings: &Settings) -> Report {
    let mut report = Report::default();
    settings::examine(&mut report, secrets, settings);
    match database {
        None => report.fail("DATABASE_URL is not set", "set it to postgres://user:password@host/database"),
        Some(database) => {
            if let Err(error) = database::examine(&mut report, database, settings).await {
                report.fail(format!("{error:#}"), "check DATABASE_URL, and that PostgreSQL runs and admits this user");
            }
        }
    }
    report
}
