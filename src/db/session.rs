//! A connection that is known to be a session of its own, in which the functions behave as written.

use std::time::Duration;

use anyhow::{Context, ensure};
use tokio::time::timeout;
use tokio_postgres::Client;

use super::Target;

const TIMEOUT: Duration = Duration::from_secs(15);

/// Connects for work that relies on session state: locks, `LISTEN` and prepared statements.
pub async fn open_session(target: &Target) -> anyhow::Result<Client> {
    let open = async {
        let connect = async || target.connect().await.context("cannot connect to the database");
        let client = connect().await?;
        ensure!(
            !is_pooled(&client, &connect().await?).await?,
            "this URL leads to a transaction pooler: set DATABASE_DIRECT_URL to the same database without the pooler"
        );
        // A function reads the latest state after it takes a lock, which a transaction-wide snapshot would hide.
        let isolation = text(&client, "show default_transaction_isolation").await?;
        ensure!(
            isolation == "read committed",
            "default_transaction_isolation is {isolation}: set it to 'read committed' for this database and user"
        );
        Ok(client)
    };
    timeout(TIMEOUT, open).await.context("the database does not answer")?
}

/// A pooler either gives the second client the backend that the first has just used, or moves the first to another.
async fn is_pooled(first: &Client, second: &Client) -> anyhow::Result<bool> {
    let backend = async |client| text(client, "select pg_backend_pid()::text").await;
    let own = backend(first).await?;
    Ok(backend(second).await? == own || backend(first).await? != own)
}

/// Without a prepared statement, which a pooler may lose.
async fn text(client: &Client, query: &str) -> anyhow::Result<String> {
    Ok(client.query_typed_one(query, &[]).await?.get(0))
}
