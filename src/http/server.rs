//! Accepts connections and keeps each within its bounds.

use std::{
    convert::Infallible,
    net::{IpAddr, SocketAddr},
    pin::pin,
    sync::Arc,
    time::Duration,
};

use anyhow::Context;
use hyper::{
    Method,
    body::Incoming,
    header::{self, HeaderName},
    server::conn::http1,
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    sync::{OwnedSemaphorePermit, Semaphore},
};
use tokio_util::sync::CancellationToken;
use tower::{Layer, service_fn};
use tower_http::cors::{AllowOrigin, CorsLayer};

use super::{Occupancy, Occupant, Router, address};
use crate::{app::App, settings::Settings};

/// The time for a request's head, which is also how long an idle connection stays open.
const HEAD_TIMEOUT: Duration = Duration::from_secs(10);
/// Longer than the minute for which proxies commonly reuse an idle connection.
const PROXY_HEAD_TIMEOUT: Duration = Duration::from_secs(75);
/// Open connections from one address that is not a trusted proxy.
const PER_ADDRESS: u32 = 2000;
/// Bounds a request's head, and how far a stream runs ahead of a peer that does not read.
const BUFFER_BYTES: usize = 32 * 1024;

/// A connection's place under the node's limit and its address's. A socket keeps it after the upgrade.
pub type Place = Arc<(OwnedSemaphorePermit, Occupant)>;

pub fn bind(address: SocketAddr) -> anyhow::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(true)?;
    socket.bind(address).and_then(|()| socket.listen(4096)).with_context(|| format!("cannot listen on {address}"))
}

/// Accepts until `stop`. The connections that are still open are among the app's tasks.
pub async fn serve(listener: TcpListener, app: Arc<App>, router: Router, stop: CancellationToken) {
    allow_open_files(u64::from(app.settings.max_connections) + 256);
    let places = Arc::new(Semaphore::new(app.settings.max_connections as usize));
    let server = Arc::new(Server { cors: cors(&app.settings), peers: Occupancy::default(), app, router });
    let accept = async || (places.clone().acquire_owned().await, listener.accept().await);
    while let Some((Ok(place), accepted)) = stop.run_until_cancelled(accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                let Some(occupant) = server.admit(peer.ip()) else { continue };
                let place = Arc::new((place, occupant));
                server.app.tasks.spawn(server.clone().converse(stream, peer.ip(), place, stop.child_token()));
            }
            Err(cause) => {
                tracing::warn!(%cause, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

struct Server {
    app: Arc<App>,
    router: Router,
    cors: CorsLayer,
    peers: Occupancy,
}

impl Server {
    fn admit(&self, peer: IpAddr) -> Option<Occupant> {
        let settings = &self.app.settings;
        let limit =
            if settings.trusts_proxy(peer) { u32::MAX } else { PER_ADDRESS.saturating_mul(settings.limit_factor) };
        self.peers.admit(address::of_subscriber(peer), limit)
    }

    async fn converse(self: Arc<Self>, stream: TcpStream, peer: IpAddr, place: Place, stop: CancellationToken) {
        _ = stream.set_nodelay(true);
        // Drops a peer that has vanished, or that has left what it was sent unread, for this long.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(Duration::from_secs(15)));

        let service = service_fn(|request: hyper::Request<Incoming>| {
            let (server, place) = (self.clone(), place.clone());
            // Boxed, so that an idle connection or an open stream does not keep room for it.
            Box::pin(async move { Ok::<_, Infallible>(server.router.answer(&server.app, request, peer, place).await) })
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(if self.app.settings.trusts_proxy(peer) { PROXY_HEAD_TIMEOUT } else { HEAD_TIMEOUT })
            .max_buf_size(BUFFER_BYTES)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(self.cors.layer(service)));
        let mut connection = pin!(connection.with_upgrades());
        if stop.run_until_cancelled(connection.as_mut()).await.is_none() {
            connection.as_mut().graceful_shutdown();
            _ = connection.await;
        }
    }
}

fn cors(settings: &Settings) -> CorsLayer {
    let headers = ["content-type", "last-event-id", "x-dicechess-csrf", "x-rematch-seat-token"];
    CorsLayer::new()
        .allow_origin(AllowOrigin::list(settings.cors_origins.iter().filter_map(|origin| origin.0.parse().ok())))
        .allow_credentials(true)
        .allow_methods([Method::GET, Method::POST, Method::PATCH, Method::DELETE])
        .allow_headers(headers.map(HeaderName::from_static))
        .expose_headers([header::RETRY_AFTER])
        .max_age(Duration::from_secs(600))
}

/// Raises the soft limit, often 1,024, as far as needed and allowed.
fn allow_open_files(needed: u64) {
    if let Ok((soft, hard)) = getrlimit(Resource::RLIMIT_NOFILE)
        && soft < needed
    {
        _ = setrlimit(Resource::RLIMIT_NOFILE, needed.min(hard), hard);
    }
}
