//! The server behind `/healthz` and `/metrics`.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use futures_util::future::BoxFuture;
use tokio::{net::TcpListener, time::timeout};

use crate::{host::Host, metrics::Metrics};

const DATABASE_PATIENCE: Duration = Duration::from_secs(2);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Tells whether the gateway is connected.
pub type Probe = Arc<dyn Fn() -> BoxFuture<'static, bool> + Send + Sync>;

#[derive(Clone)]
pub struct Monitor {
    pub metrics: Arc<Metrics>,
    pub host: Arc<Host>,
    pub is_connected: Probe,
}

impl Monitor {
    pub async fn serve(self, listener: TcpListener) {
        let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(report));
        if let Err(error) = axum::serve(listener, routes.with_state(self)).await {
            tracing::error!("the metrics server stopped: {error}");
        }
    }
}

async fn health(State(monitor): State<Monitor>) -> (StatusCode, &'static str) {
    if !(monitor.is_connected)().await {
        (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord\n")
    } else if timeout(DATABASE_PATIENCE, monitor.host.upkeep.is_store_healthy()).await != Ok(true) {
        (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}

async fn report(State(monitor): State<Monitor>) -> impl IntoResponse {
    // While the database is down, the other figures matter all the more.
    if let Ok(Ok(count)) = timeout(DATABASE_PATIENCE, monitor.host.upkeep.count_live_games()).await
    {
        monitor.metrics.live_games.set(count);
    }
    ([(CONTENT_TYPE, OPEN_METRICS)], monitor.metrics.report())
}
