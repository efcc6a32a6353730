//! One `serve` process: it holds a lease, sweeps, and answers requests while the lease lasts.

mod lease;
mod standing;
mod sweeper;

use std::{sync::Arc, time::Duration};

use tokio::{
    net::TcpListener,
    signal::unix::{SignalKind, signal},
    sync::Notify,
};
use tokio_util::sync::CancellationToken;

pub use self::standing::{Standing, Tenure};
use crate::{
    app::App,
    auth::Provider,
    db::{Db, Pool},
    http::{self, Limiter},
    keys::Keys,
    metrics,
    migrate::Release,
    routes,
    settings::{Database, Settings},
    version::{COMMIT, VERSION},
};

/// How long a stopping node waits for requests in flight.
const DRAIN: Duration = Duration::from_secs(3);

/// Serves until SIGTERM or SIGINT.
pub async fn run(listener: TcpListener, database: &Database, keys: Keys, settings: Settings) -> anyhow::Result<()> {
    let stop = stop_on_signal()?;
    tracing::info!(version = VERSION, commit = COMMIT, "starting");
    let Release { id: release, wrappers } = Release::current(&database.connect().await?).await?;
    if settings.cors_origins.is_empty() {
        tracing::warn!("PLAY_CORS_ORIGINS is empty, so every rematch command and every browser's mutation is refused");
    }

    let standing = Arc::new(Standing::default());
    let app = Arc::new(App {
        db: Db::new(Pool::new(database, settings.pool_size)?, wrappers, standing.clone(), &settings),
        limiter: Limiter::new(&settings),
        provider: Provider::new(&settings)?,
        hub: Arc::default(),
        trees: Default::default(),
        bot: Default::default(),
        tasks: Default::default(),
        settings,
        keys,
        standing,
    });

    if let Some(address) = app.settings.metrics_listen {
        metrics::serve(address, app.clone())?;
    }

    let (direct, ready) = (database.direct()?, Notify::new());
    let address = listener.local_addr()?;
    let serve = async {
        if stop.run_until_cancelled(ready.notified()).await.is_some() {
            println!("Revanche is listening on http://{address}");
            http::serve(listener, app.clone(), routes::all(), stop.clone()).await;
        }
    };
    tokio::join!(lease::keep(&app, &direct, release, &ready, &stop), serve);

    app.tasks.close();
    _ = tokio::time::timeout(DRAIN, app.tasks.wait()).await;
    tracing::info!("stopped");
    Ok(())
}

fn stop_on_signal() -> std::io::Result<CancellationToken> {
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let stop = CancellationToken::new();
    let on_signal = stop.clone().drop_guard();
    tokio::spawn(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
        drop(on_signal);
    });
    Ok(stop)
}
