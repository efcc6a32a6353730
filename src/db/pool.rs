//! The connections that carry calls, and what a batch wrapper's answer means.

use deadpool_postgres::{Manager, Object, QueueMode};
use postgres_types::{ToSql, Type};
use serde::Deserialize;
use tokio::time::{Instant, timeout_at};
use tokio_postgres::{Row, error::SqlState};

use super::Reply;
use crate::{
    error::{Error, Result},
    settings::Database,
};

pub struct Pool {
    connections: deadpool_postgres::Pool,
    /// A transaction pooler cannot be relied on to keep prepared statements.
    prepare: bool,
}

/// How long a call waits for each lock.
#[derive(Clone, Copy)]
pub enum Patience {
    None,
    Brief,
    Long,
}

#[derive(Clone)]
pub enum Outcome {
    Done(Result<Reply>),
    /// It changed nothing, because a lock was held or another call spoiled the batch.
    RetryAlone,
}

impl Pool {
    pub fn new(database: &Database, size: u32) -> anyhow::Result<Self> {
        let target = database.pooled()?;
        let manager = Manager::new(target.config().clone(), target.tls());
        // The backend that worked last has its plans ready, and the processor's caches too.
        let builder = deadpool_postgres::Pool::builder(manager).queue_mode(QueueMode::Lifo);
        let connections = builder.max_size(size as usize).build()?;
        Ok(Self { connections, prepare: !database.is_behind_pooler() })
    }

    /// After an outage the idle connections may lead to a server that is no longer the primary.
    pub fn forget_connections(&self) {
        self.connections.retain(|_, _| false);
    }

    /// Runs one statement as its own transaction.
    pub async fn query(
        &self,
        sql: &str,
        parameters: &[(&(dyn ToSql + Sync), Type)],
        deadline: Instant,
    ) -> Result<Vec<Row>> {
        Ok(self.try_query(sql, parameters, deadline).await??)
    }

    pub(super) async fn call_one(
        &self,
        statement: &str,
        arguments: &str,
        patience: Patience,
        deadline: Instant,
    ) -> Outcome {
        self.call(statement, &[arguments], patience, deadline).await.swap_remove(0)
    }

    /// One outcome for each call, in order.
    pub(super) async fn call(
        &self,
        statement: &str,
        calls: &[&str],
        patience: Patience,
        deadline: Instant,
    ) -> Vec<Outcome> {
        let batch = format!("[{}]", calls.join(","));
        let patience = match patience {
            Patience::None => "1ms",
            Patience::Brief => "50ms",
            Patience::Long => "10s",
        };
        let shared = match self.try_query(statement, &[(&batch, Type::TEXT), (&patience, Type::TEXT)], deadline).await {
            Ok(Ok(rows)) if rows.len() == calls.len() => return rows.iter().map(outcome).collect(),
            Ok(Ok(_)) => Outcome::Done(Err(Error::internal("a batch lost a reply"))),
            Ok(Err(error)) if is_worth_retrying(&error, calls.len()) => Outcome::RetryAlone,
            Ok(Err(error)) => Outcome::Done(Err(error.into())),
            Err(error) => Outcome::Done(Err(error)),
        };
        vec![shared; calls.len()]
    }

    async fn try_query(
        &self,
        sql: &str,
        parameters: &[(&(dyn ToSql + Sync), Type)],
        deadline: Instant,
    ) -> Result<Result<Vec<Row>, tokio_postgres::Error>> {
        let client = timeout_at(deadline, self.connections.get()).await.map_err(|_| Error::Unavailable)??;
        let query = async {
            if !self.prepare {
                return client.query_typed(sql, parameters).await;
            }
            let (values, types): (Vec<_>, Vec<_>) = parameters.iter().cloned().unzip();
            client.query(&client.prepare_typed_cached(sql, &types).await?, &values).await
        };
        timeout_at(deadline, query).await.map_err(|_| {
            // The connection is still busy, or dead without knowing it.
            drop(Object::take(client));
            Error::Unavailable
        })
    }
}

/// An ERROR rolled the whole transaction back, while after a FATAL or a lost connection it may have committed.
/// A lock timeout that fires just as the lock is granted can surface as a cancellation, outside any exception block.
fn is_worth_retrying(error: &tokio_postgres::Error, calls: usize) -> bool {
    error.as_db_error().is_some_and(|error| {
        error.parsed_severity() == Some(tokio_postgres::error::Severity::Error)
            && (calls > 1 || is_contention(error.code()) || *error.code() == SqlState::QUERY_CANCELED)
    })
}

fn is_contention(state: &SqlState) -> bool {
    [SqlState::LOCK_NOT_AVAILABLE, SqlState::T_R_DEADLOCK_DETECTED].contains(state)
}

fn outcome(row: &Row) -> Outcome {
    #[derive(Deserialize)]
    struct Failure {
        sqlstate: String,
        message: String,
    }

    let body: String = row.get::<_, Option<_>>(1).unwrap_or_default();
    if let Some(status) = row.get::<_, Option<i32>>(0) {
        return Outcome::Done(Reply::new(status, body));
    }
    match serde_json::from_str(&body) {
        Ok(Failure { sqlstate, .. }) if is_contention(&SqlState::from_code(&sqlstate)) => Outcome::RetryAlone,
        Ok(Failure { sqlstate, message }) => {
            Outcome::Done(Err(Error::from_sqlstate(&SqlState::from_code(&sqlstate), &message)))
        }
        Err(_) => Outcome::Done(Err(Error::internal("an entry point returned no status"))),
    }
}
