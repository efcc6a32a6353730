//! The record of what `migrate` last installed, by which a node knows that it fits the database.

use std::collections::HashMap;

use anyhow::{Context, bail, ensure};
use postgres_types::Json;
use tokio_postgres::{Client, error::SqlState};

use super::{Sources, has_table};
use crate::version::VERSION;

pub struct Release {
    pub id: i32,
    /// The batch wrapper of each entry point.
    pub wrappers: HashMap<String, String>,
}

impl Release {
    /// The database's release, if it is this binary's.
    pub async fn current(client: &Client) -> anyhow::Result<Self> {
        let row =
            match client.query_one("select id, version, fingerprint, wrappers from api.current_release()", &[]).await {
                Err(error)
                    if matches!(error.code(), Some(&SqlState::INVALID_SCHEMA_NAME | &SqlState::UNDEFINED_FUNCTION)) =>
                {
                    bail!("the database needs migrating: run `revanche migrate`")
                }
                row => row.context("cannot call the schema `api`; is this user a member of revanche_app?")?,
            };
        require_not_newer(row.get("version"))?;
        ensure!(
            row.get::<_, &str>("fingerprint") == Sources::embedded()?.fingerprint,
            "the database was migrated by another build: run this binary's `revanche migrate`"
        );
        Ok(Self { id: row.get("id"), wrappers: row.get::<_, Json<_>>("wrappers").0 })
    }
}

pub async fn refuse_newer(client: &Client) -> anyhow::Result<()> {
    if has_table(client, "core.releases").await? {
        for row in client.query("select version from core.releases", &[]).await? {
            require_not_newer(row.get(0))?;
        }
    }
    Ok(())
}

fn require_not_newer(installed: &str) -> anyhow::Result<()> {
    ensure!(
        installed.parse::<semver::Version>()? <= VERSION.parse()?,
        "the database is newer than this binary: it is at {installed}, and this is {VERSION}"
    );
    Ok(())
}
