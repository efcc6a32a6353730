//! Prometheus metrics, on a listener of their own. Without one, recording them does nothing.

use std::{convert::Infallible, net::SocketAddr, sync::Arc, time::Duration};

use hyper::{StatusCode, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use metrics::{counter, describe_counter, describe_gauge, describe_histogram, gauge, histogram};
use metrics_exporter_prometheus::{Matcher, PrometheusBuilder, PrometheusHandle};
use tokio::{net::TcpListener, time::timeout};

use crate::{
    app::App,
    http::{self, Response},
    version::{COMMIT, VERSION},
};

const SECONDS: [f64; 12] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0];
const BATCH_SIZES: [f64; 7] = [1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0];
/// Samples pile up until a scrape or an upkeep folds them into buckets.
const UPKEEP_EVERY: Duration = Duration::from_secs(5);
const SCRAPE_TIMEOUT: Duration = Duration::from_secs(5);

/// `route` is a pattern, so that clients cannot make up labels.
pub fn request_answered(route: &'static str, status: StatusCode, took: Duration) {
    counter!("revanche_requests_total", "route" => route, "status" => status.as_str().to_owned()).increment(1);
    histogram!("revanche_request_seconds", "route" => route).record(took);
}

pub fn request_shed() {
    counter!("revanche_shed_total").increment(1);
}

pub fn request_retried_alone() {
    counter!("revanche_retried_alone_total").increment(1);
}

pub fn batch_answered(size: usize, took: Duration) {
    histogram!("revanche_batch_size").record(size as f64);
    histogram!("revanche_batch_seconds").record(took);
}

pub fn lease_lost() {
    counter!("revanche_leases_lost_total").increment(1);
}

pub fn swept(still_overdue: Duration) {
    gauge!("revanche_deadline_lag_seconds").set(still_overdue);
}

/// Starts recording, and answers `GET /metrics` at `address` for as long as the process runs.
pub fn serve(address: SocketAddr, app: Arc<App>) -> anyhow::Result<()> {
    let listener = http::bind(address)?;
    let recorder = PrometheusBuilder::new()
        .set_buckets(&SECONDS)?
        .set_buckets_for_metric(Matcher::Suffix("_size".into()), &BATCH_SIZES)?
        .install_recorder()?;
    describe();
    tracing::info!(address = %listener.local_addr()?, "serving metrics");
    tokio::spawn(async move {
        loop {
            _ = timeout(UPKEEP_EVERY, accept_scrape(&listener, &app, &recorder)).await;
            recorder.run_upkeep();
        }
    });
    Ok(())
}

async fn accept_scrape(listener: &TcpListener, app: &Arc<App>, recorder: &PrometheusHandle) {
    // Out of file descriptors: the caller's timeout is the pause before the next try.
    let Ok((stream, _)) = listener.accept().await else { return std::future::pending().await };
    let (app, recorder) = (app.clone(), recorder.clone());
    let service = service_fn(move |request| std::future::ready(Ok::<_, Infallible>(answer(&request, &app, &recorder))));
    let connection = http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(stream), service);
    tokio::spawn(timeout(SCRAPE_TIMEOUT, connection));
}

fn answer(request: &hyper::Request<Incoming>, app: &App, recorder: &PrometheusHandle) -> Response {
    if request.uri().path() != "/metrics" {
        return http::respond(StatusCode::NOT_FOUND, "text/plain", "See /metrics\n");
    }
    gauge!("revanche_serving").set(u8::from(app.standing.require_lease().is_ok()));
    gauge!("revanche_connections").set(app.tasks.len() as f64);
    gauge!("revanche_subscribers").set(app.hub.subscribers());
    gauge!("revanche_pending_requests").set(f64::from(app.settings.max_pending) - app.db.free_places() as f64);
    http::respond(StatusCode::OK, "text/plain; version=0.0.4; charset=utf-8", recorder.render())
}

fn describe() {
    describe_gauge!("revanche_build_info", "Always 1; the labels name the build");
    describe_gauge!("revanche_serving", "1 while the node holds its lease");
    describe_gauge!("revanche_connections", "Open connections, sockets and streams included");
    describe_gauge!("revanche_subscribers", "Open sockets and event streams");
    describe_gauge!("revanche_pending_requests", "Requests that wait for the database");
    describe_gauge!("revanche_deadline_lag_seconds", "How overdue the oldest deadline was after the last sweep");
    describe_counter!("revanche_requests_total", "HTTP requests answered");
    describe_counter!("revanche_shed_total", "Requests refused because too many were waiting");
    describe_counter!("revanche_retried_alone_total", "Requests that met a held lock and left their batch");
    describe_counter!("revanche_leases_lost_total", "Times that the node lost the database");
    describe_histogram!("revanche_request_seconds", "Time from a request's head to its answer's");
    describe_histogram!("revanche_batch_size", "Requests in one database call");
    describe_histogram!("revanche_batch_seconds", "Time that one database call took, commit included");

    gauge!("revanche_build_info", "version" => VERSION, "commit" => COMMIT).set(1);
    // An alert on an increase needs the zero before it.
    for name in ["revanche_shed_total", "revanche_retried_alone_total", "revanche_leases_lost_total"] {
        counter!(name).increment(0);
    }
}
