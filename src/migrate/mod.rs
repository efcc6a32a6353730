//! Brings a database to this binary's tables and functions.

mod cron;
mod definitions;
mod release;
mod sources;
mod tables;

use std::fmt;

use anyhow::Context;
use tokio_postgres::Client;

use self::sources::Sources;
pub use self::{cron::schedule_sweeps, release::Release};

/// "revanche", as the key of the advisory lock that `migrate` holds.
const LOCK: i64 = i64::from_be_bytes(*b"revanche");

/// One difference between a database and this binary.
#[derive(Debug, PartialEq)]
pub enum Change {
    Migration(String),
    Install(String),
    Drop(String),
    /// The database has yet to record that it is at this binary's release.
    Release,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Migration(name) => write!(f, "migration {name}"),
            Self::Install(name) => write!(f, "install   {name}"),
            Self::Drop(signature) => write!(f, "drop      {signature}"),
            Self::Release => write!(f, "release   {}", crate::version::VERSION),
        }
    }
}

/// What [`apply`] would change. It only reads.
pub async fn check(client: &Client) -> anyhow::Result<Vec<Change>> {
    let sources = Sources::embedded()?;
    prepare(client).await?;
    let mut changes = tables::pending(client, &sources).await?;
    changes.extend(definitions::differences(client, &sources).await?);
    Ok(changes)
}

/// Applies the pending migrations, then replaces the functions in one transaction. Running nodes keep serving.
pub async fn apply(client: &mut Client) -> anyhow::Result<Vec<Change>> {
    let sources = Sources::embedded()?;
    prepare(client).await?;
    client.execute("select pg_advisory_lock($1)", &[&LOCK]).await?;

    let mut changes = tables::pending(client, &sources).await?;
    client.batch_execute(include_str!("../../db/install/roles.sql")).await.context("cannot create the roles")?;
    tables::migrate(client, &sources).await?;

    let transaction = client.transaction().await?;
    changes.extend(definitions::install(&transaction, &sources).await?);
    transaction.commit().await?;

    client.execute("select pg_advisory_unlock($1)", &[&LOCK]).await?;
    Ok(changes)
}

/// The rights that someone has given the two roles beyond those that [`apply`] grants.
pub async fn excess_rights(client: &Client) -> anyhow::Result<Vec<String>> {
    let sources = Sources::embedded()?;
    let rows = client.query(include_str!("../../db/install/excess_rights.sql"), &[&sources.schemas()]).await?;
    Ok(rows.iter().map(|row| row.get(0)).collect())
}

/// With this search path PostgreSQL prints every name of ours qualified, so signatures compare as text.
async fn prepare(client: &Client) -> anyhow::Result<()> {
    client.batch_execute("set search_path = pg_catalog, pg_temp").await?;
    client.batch_execute(include_str!("../../db/install/requirements.sql")).await.context("unsuitable database")?;
    release::refuse_newer(client).await
}

async fn has_table(client: &impl tokio_postgres::GenericClient, name: &str) -> anyhow::Result<bool> {
    Ok(client.query_one("select to_regclass($1) is not null", &[&name]).await?.get(0))
}
