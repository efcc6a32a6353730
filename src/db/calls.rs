//! Every request's one call to the database.

use std::{collections::HashMap, sync::Arc, time::Duration};

use serde_json::Value;
use tokio::{
    sync::{Semaphore, oneshot},
    time::{Instant, timeout_at},
};
use uuid::Uuid;

use super::{
    Reply,
    lane::{Call, Lane},
    pool::{Outcome, Patience, Pool},
};
use crate::{
    error::{Error, Result},
    metrics,
    node::Standing,
    settings::Settings,
};

/// While one lane's batch waits for its commit, the other's can compute.
const LANES: usize = 2;
/// How long a request waits for an aggregate that something else holds.
const LOCK_WAIT: Duration = Duration::from_secs(20);
const LONG_CALL: Duration = Duration::from_secs(120);

pub struct Db {
    pool: Arc<Pool>,
    standing: Arc<Standing>,
    entry_points: HashMap<String, EntryPoint>,
    timeout: Duration,
    batching: bool,
    pending: Semaphore,
    /// Calls that wait for a lock get only a part of the pool, and calls that run long another.
    waiting: Semaphore,
    long: Semaphore,
}

struct EntryPoint {
    statement: Arc<str>,
    lanes: [Lane; LANES],
}

impl Db {
    /// `wrappers` names each entry point's batch wrapper.
    pub fn new(pool: Pool, wrappers: HashMap<String, String>, standing: Arc<Standing>, settings: &Settings) -> Self {
        let pool = Arc::new(pool);
        let timeout = Duration::from_millis(settings.database_timeout_ms);
        let entry_point = |(name, wrapper)| {
            let statement: Arc<str> = format!("select status, body::text from {wrapper}($1::json, $2)").into();
            let lane = |_| Lane::spawn(pool.clone(), statement.clone(), settings.max_batch as usize, timeout);
            (name, EntryPoint { lanes: std::array::from_fn(lane), statement })
        };
        Self {
            entry_points: wrappers.into_iter().map(entry_point).collect(),
            pool,
            standing,
            timeout,
            batching: settings.max_batch > 1,
            pending: Semaphore::new(settings.max_pending as usize),
            waiting: Semaphore::new((settings.pool_size as usize / 3).max(1)),
            long: Semaphore::new((settings.pool_size as usize / 6).max(1)),
        }
    }

    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    /// How many more requests may wait for the database.
    pub fn free_places(&self) -> usize {
        self.pending.available_permits()
    }

    /// Calls `api.<name>` with the arguments that `arguments` names, and answers after the commit.
    /// Calls with the same `key`, usually the aggregate, share a lane and so do not wait for each other's locks.
    pub async fn command(&self, name: &str, key: Uuid, arguments: Value) -> Result<Reply> {
        self.call(name, key, encode(arguments)?, false).await
    }

    /// As [`Db::command`], but equal calls in one batch are made once.
    pub async fn read(&self, name: &str, key: Uuid, arguments: Value) -> Result<Reply> {
        self.call(name, key, encode(arguments)?, true).await
    }

    /// A call that may take up to two minutes, such as an import. It goes alone.
    pub async fn long_call(&self, name: &str, arguments: Value) -> Result<Reply> {
        self.standing.require_lease()?;
        self.call_aside(self.entry_point(name)?, &encode(arguments)?, Patience::Long).await
    }

    async fn call(&self, name: &str, key: Uuid, arguments: String, shareable: bool) -> Result<Reply> {
        self.standing.require_lease()?;
        let _place =
            self.pending.try_acquire().inspect_err(|_| metrics::request_shed()).map_err(|_| Error::Unavailable)?;
        let entry_point = self.entry_point(name)?;
        let deadline = Instant::now() + self.timeout;

        let (outcome, arguments) = if self.batching {
            let (answer, answered) = oneshot::channel();
            // A read has no commit to wait for, so one larger batch serves it better than two small ones.
            let lane = if shareable && entry_point.lanes[0].has_room() { 0 } else { key.as_u128() as usize % LANES };
            entry_point.lanes[lane].push(Call { arguments, shareable, deadline, answer });
            timeout_at(deadline, answered).await.ok().and_then(Result::ok).ok_or(Error::Unavailable)?
        } else {
            // Boxed, here and below, to keep the rare paths out of every waiting request's memory.
            let call = self.pool.call_one(&entry_point.statement, &arguments, Patience::Brief, deadline);
            (Box::pin(call).await, arguments)
        };
        match outcome {
            Outcome::Done(result) => result,
            Outcome::RetryAlone => {
                metrics::request_retried_alone();
                Box::pin(self.call_aside(entry_point, &arguments, Patience::Brief)).await
            }
        }
    }

    /// Waits for a lock in short turns, so that one held aggregate cannot keep the connections from the others.
    async fn call_aside(&self, entry_point: &EntryPoint, arguments: &str, patience: Patience) -> Result<Reply> {
        let (turns, limit) = match patience {
            Patience::Long => (&self.long, LONG_CALL),
            _ => (&self.waiting, self.timeout),
        };
        let give_up = Instant::now() + LOCK_WAIT;
        while Instant::now() < give_up {
            let _turn = timeout_at(give_up, turns.acquire()).await.map_err(|_| Error::Unavailable)?;
            self.standing.require_lease()?;
            let deadline = Instant::now() + limit;
            if let Outcome::Done(result) =
                self.pool.call_one(&entry_point.statement, arguments, patience, deadline).await
            {
                return result;
            }
        }
        Err(Error::Unavailable)
    }

    fn entry_point(&self, name: &str) -> Result<&EntryPoint> {
        self.entry_points.get(name).ok_or_else(|| Error::internal(format_args!("there is no entry point api.{name}")))
    }
}

/// PostgreSQL has no NUL in text, and one would fail a whole batch before any request in it ran.
fn encode(arguments: Value) -> Result<String> {
    fn has_nul(value: &Value) -> bool {
        match value {
            Value::String(text) => text.contains('\0'),
            Value::Array(items) => items.iter().any(has_nul),
            Value::Object(fields) => fields.iter().any(|(name, value)| name.contains('\0') || has_nul(value)),
            _ => false,
        }
    }
    if has_nul(&arguments) {
        return Err(Error::invalid("Text cannot contain a NUL character."));
    }
    serde_json::to_string(&arguments).map_err(Error::internal)
}
