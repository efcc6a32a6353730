//! The direct connection: it holds the node's lock, renews its lease and hears the hints.

use std::{convert::Infallible, future::poll_fn, time::Duration};

use anyhow::{Context, anyhow};
use tokio::{
    sync::Notify,
    time::{Instant, sleep, sleep_until, timeout, timeout_at},
};
use tokio_postgres::{AsyncMessage, Client};
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};

use super::{Tenure, sweeper};
use crate::{app::App, db::Target, metrics};

const RENEW_EVERY: Duration = Duration::from_secs(1);
const REJOIN_AFTER: Duration = Duration::from_millis(200);
const JOIN_TIMEOUT: Duration = Duration::from_secs(10);

/// Keeps the node alive until `stop`, under a new id after each loss. `ready` hears when it can serve.
pub async fn keep(app: &App, target: &Target, release: i32, ready: &Notify, stop: &CancellationToken) {
    let mut last_failure = String::new();
    while let Err(error) = hold(app, target, release, ready, stop).await {
        app.standing.set_tenure(None);
        let failure = format!("{error:#}");
        if failure != last_failure {
            tracing::warn!(cause = failure, "the node has no lease, and answers 503 until it has one again");
            last_failure = failure;
        }
        if stop.run_until_cancelled(sleep(REJOIN_AFTER)).await.is_none() {
            return;
        }
    }
}

/// One tenure. It ends well only by `stop`.
async fn hold(
    app: &App,
    target: &Target,
    release: i32,
    ready: &Notify,
    stop: &CancellationToken,
) -> anyhow::Result<()> {
    let Some(joined) = stop.run_until_cancelled(timeout(JOIN_TIMEOUT, join(app, target, release))).await else {
        return Ok(());
    };
    let (client, mut hints, node_id) = joined.context("the database does not answer")??;
    let tenure = Tenure { node_id, ended: CancellationToken::new() };
    let _end_streams = tenure.ended.clone().drop_guard();
    app.db.pool().forget_connections();

    let first_lease = renew(app, &client, node_id, Instant::now() + JOIN_TIMEOUT).await?;
    let recover_and_sweep = async {
        sweeper::recover(app.db.pool(), node_id).await;
        app.standing.set_tenure(Some(tenure));
        ready.notify_one();
        tracing::info!(node_id, "serving");
        sweeper::run(app.db.pool(), node_id).await
    };
    let loss = tokio::select! {
        Err(error) = keep_renewing(app, &client, node_id, first_lease) => error,
        _ = &mut hints => anyhow!("the database closed the connection"),
        never = recover_and_sweep => match never {},
        () = stop.cancelled() => {
            // Requests in flight still finish, on what is left of the lease.
            timeout(RENEW_EVERY, client.execute("select api.stop_node($1)", &[&node_id])).await??;
            return Ok(());
        }
    };
    metrics::lease_lost();
    Err(loss)
}

async fn join(app: &App, target: &Target, release: i32) -> anyhow::Result<(Client, AbortOnDropHandle<()>, i32)> {
    let (client, mut connection) = target.config().connect(target.tls()).await?;
    let hub = app.hub.clone();
    let hints = AbortOnDropHandle::new(tokio::spawn(async move {
        while let Some(Ok(message)) = poll_fn(|context| connection.poll_message(context)).await {
            if let AsyncMessage::Notification(hint) = message
                && let Ok(topic) = hint.payload().parse()
            {
                hub.wake(topic);
            }
        }
    }));
    client.batch_execute("listen revanche").await?;
    let node_id = client.query_one("select api.start_node($1)", &[&release]).await?.get(0);
    Ok((client, hints, node_id))
}

async fn keep_renewing(
    app: &App,
    client: &Client,
    node_id: i32,
    mut lease_ends: Instant,
) -> anyhow::Result<Infallible> {
    let mut next = Instant::now();
    loop {
        next += RENEW_EVERY;
        sleep_until(next).await;
        lease_ends = renew(app, client, node_id, lease_ends).await?;
    }
}

/// The lease is counted from before the call, so the node stops serving no later than the database thinks.
async fn renew(app: &App, client: &Client, node_id: i32, deadline: Instant) -> anyhow::Result<Instant> {
    let (asked, node) = (Instant::now(), [(&node_id as _, postgres_types::Type::INT4)]);
    let renewal = timeout_at(deadline, client.query_typed_one("select api.renew_lease($1)", &node));
    let granted: Option<i64> = renewal.await.context("the database does not answer")??.get(0);
    let lease_ends = asked + Duration::from_millis(granted.context("the lease has lapsed")?.try_into()?);
    app.standing.renew_until(lease_ends);
    Ok(lease_ends)
}
