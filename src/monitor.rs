//! The HTTP server for `/healthz` and `/metrics`.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use tokio::{net::TcpListener, time::timeout};

use crate::{
    host::{Host, scheduled::cleanup},
    metrics::Metrics,
};

const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// The state behind `/healthz` and `/metrics`. Clones share it.
#[derive(Clone)]
pub struct Monitor {
    pub metrics: Arc<Metrics>,
    /// The host to check. Unset while startup is still waiting for Discord or the database.
    host: Arc<OnceLock<Arc<Host>>>,
}

impl Monitor {
    pub fn new() -> Self {
        Self { metrics: Arc::new(Metrics::new()), host: Arc::default() }
    }

    /// Sets the host that the endpoints report on. Until then, `/healthz` reports `starting`.
    pub fn set_host(&self, host: Arc<Host>) {
        self.host.get_or_init(|| host);
    }

    /// Serves both endpoints until the task is dropped. A failure of the server is only logged.
    pub async fn serve(self, listener: TcpListener) {
        let routes =
            Router::new().route("/healthz", get(health)).route("/metrics", get(serve_metrics));
        if let Err(error) = axum::serve(listener, routes.with_state(self)).await {
            tracing::error!("the metrics server stopped: {error}");
        }
    }
}

/// Answers `/healthz`: 200 if every shard is connected and a test write succeeds within
/// `DATABASE_TIMEOUT`, and otherwise 503 with the reason.
async fn health(State(monitor): State<Monitor>) -> (StatusCode, &'static str) {
    let Some(host) = monitor.host.get() else {
        return (StatusCode::SERVICE_UNAVAILABLE, "starting\n");
    };
    if !host.connectivity.all_shards_connected() {
        (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord\n")
    } else if timeout(DATABASE_TIMEOUT, cleanup::can_save_moves(host)).await != Ok(true) {
        (StatusCode::SERVICE_UNAVAILABLE, "the database does not take moves\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}

async fn serve_metrics(State(monitor): State<Monitor>) -> impl IntoResponse {
    // If the database is down, skip the count of games and still serve the other metrics.
    if let Some(host) = monitor.host.get()
        && let Ok(Ok(count)) = timeout(DATABASE_TIMEOUT, cleanup::count_live_games(host)).await
    {
        monitor.metrics.live_games.set(count);
    }
    ([(CONTENT_TYPE, OPEN_METRICS)], monitor.metrics.encode_text())
}
