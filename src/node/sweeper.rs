//! Calls `api.sweep` when a deadline is due.

use std::{convert::Infallible, time::Duration};

use postgres_types::Type;
use tokio::time::{Instant, sleep};

use crate::{db::Pool, error::Result, metrics};

/// Deadlines that fall closer together than this are swept together.
const SHORTEST_PAUSE: Duration = Duration::from_millis(20);
/// Other nodes set deadlines too, and a dead node has to be noticed.
const LONGEST_PAUSE: Duration = Duration::from_millis(250);
const TIMEOUT: Duration = Duration::from_secs(30);
/// A sweep that did this much has probably left more.
const BACKLOG: i32 = 30;

struct Sweep {
    done: i32,
    /// Zero if something is overdue.
    next_due_in: Duration,
}

/// Takes an outage to every aggregate, but for those that are locked or fail.
pub async fn recover(pool: &Pool, node_id: i32) {
    loop {
        match sweep(pool, node_id).await {
            Ok(Sweep { done, next_due_in }) if done == 0 || !next_due_in.is_zero() => return,
            Ok(_) => {}
            Err(_) => sleep(LONGEST_PAUSE).await,
        }
    }
}

pub async fn run(pool: &Pool, node_id: i32) -> Infallible {
    loop {
        match sweep(pool, node_id).await {
            Ok(Sweep { done, .. }) if done >= BACKLOG => {
                tokio::join!(clear_backlog(pool, node_id), clear_backlog(pool, node_id));
            }
            Ok(Sweep { next_due_in, .. }) => sleep(next_due_in.clamp(SHORTEST_PAUSE, LONGEST_PAUSE)).await,
            Err(_) => sleep(LONGEST_PAUSE).await,
        }
    }
}

/// Sweeps skip what another holds, so two can share a backlog.
async fn clear_backlog(pool: &Pool, node_id: i32) {
    while sweep(pool, node_id).await.is_ok_and(|sweep| sweep.done >= BACKLOG) {}
}

async fn sweep(pool: &Pool, node_id: i32) -> Result<Sweep> {
    let statement = "select api.sweep($1), api.next_deadline_in()";
    let rows = pool.query(statement, &[(&node_id, Type::INT4)], Instant::now() + TIMEOUT).await?;
    let due_in_ms: Option<i64> = rows[0].get(1);
    let unless_negative = |ms: i64| Duration::from_millis(ms.try_into().unwrap_or(0));
    metrics::swept(unless_negative(-due_in_ms.unwrap_or(0)));
    let next_due_in = due_in_ms.map(unless_negative);
    Ok(Sweep { done: rows[0].get(0), next_due_in: next_due_in.unwrap_or(LONGEST_PAUSE) })
}
