//! The append-only migrations, which refinery runs.

use anyhow::{Context, bail};
use refinery::Runner;
use tokio_postgres::Client;

use super::{Change, Sources, has_table};

const HISTORY: &str = "core.migrations";

/// The migrations yet to be applied. It refuses a history that this binary does not continue.
pub async fn pending(client: &Client, sources: &Sources) -> anyhow::Result<Vec<Change>> {
    let mut pending: Vec<_> = sources.migrations.iter().collect();
    if has_table(client, HISTORY).await? {
        for applied in client.query(&format!("select version, name, checksum from {HISTORY}"), &[]).await? {
            let (version, name, checksum): (i32, &str, &str) = (applied.get(0), applied.get(1), applied.get(2));
            let Some(place) = pending.iter().position(|migration| migration.version() == version) else {
                bail!("the database is newer than this binary: it has the migration V{version}__{name}");
            };
            if pending.remove(place).checksum().to_string() != checksum {
                bail!("the migration V{version}__{name} was edited after it was applied to this database");
            }
        }
    }
    Ok(pending.iter().map(|migration| Change::Migration(migration.to_string())).collect())
}

pub async fn migrate(client: &mut Client, sources: &Sources) -> anyhow::Result<()> {
    client
        .batch_execute("create schema if not exists core")
        .await
        .context("migrate must run as the database's owner")?;
    Runner::new(&sources.migrations).set_migration_table_name(HISTORY).run_async(client).await?;
    Ok(())
}
