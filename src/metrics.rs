//! `/healthz` and Prometheus `/metrics`.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    http::{StatusCode, header::CONTENT_TYPE},
    routing::get,
};
use futures_util::future::BoxFuture;
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};
use tokio::{net::TcpListener, time::timeout};

use crate::host::Host;

const DATABASE_PATIENCE: Duration = Duration::from_secs(2);

/// Tells whether the gateway is connected.
pub type Probe = Arc<dyn Fn() -> BoxFuture<'static, bool> + Send + Sync>;
type LabelledCounter = Family<[(&'static str, String); 1], Counter>;

pub struct Metrics {
    pub answer_seconds: Histogram,
    pub faults: Counter,
    refusals: LabelledCounter,
    discord_errors: LabelledCounter,
    live_games: Gauge,
    registry: Registry,
}

impl Metrics {
    pub fn new() -> Self {
        let answer_seconds = Histogram::new(exponential_buckets(0.005, 2.0, 12));
        let (faults, refusals, discord_errors, live_games): (
            Counter,
            LabelledCounter,
            LabelledCounter,
            Gauge,
        ) = Default::default();
        let mut registry = Registry::with_prefix("ghostword");
        registry.register(
            "answer_seconds",
            "From an interaction's arrival until Discord has the answer",
            answer_seconds.clone(),
        );
        registry.register(
            "live_games",
            "Games in play on this process's shards",
            live_games.clone(),
        );
        registry.register("refusals", "Requests turned down, by reason", refusals.clone());
        registry.register("faults", "Requests that got an apology", faults.clone());
        registry.register(
            "discord_errors",
            "Failed requests to Discord, by status",
            discord_errors.clone(),
        );
        Self { answer_seconds, faults, refusals, discord_errors, live_games, registry }
    }

    pub fn count_refusal(&self, id: &str) {
        self.refusals
            .get_or_create(&[("reason", id.trim_start_matches("refuse-").to_owned())])
            .inc();
    }

    pub fn count_discord_error(&self, status: &str) {
        self.discord_errors.get_or_create(&[("status", status.to_owned())]).inc();
    }

    async fn report(&self, host: &Host) -> String {
        // While the database is down, the other figures matter all the more.
        if let Ok(Ok(count)) =
            timeout(DATABASE_PATIENCE, host.store.count_live_games(host.shards)).await
        {
            self.live_games.set(count);
        }
        let mut text = String::new();
        encode(&mut text, &self.registry).map_or_else(|_| String::new(), |()| text)
    }
}

pub async fn serve(
    listener: TcpListener,
    metrics: Arc<Metrics>,
    host: Arc<Host>,
    is_connected: Probe,
) {
    let health_host = Arc::clone(&host);
    let health = move || async move {
        if !is_connected().await {
            (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord\n")
        } else if timeout(DATABASE_PATIENCE, health_host.store.is_healthy()).await != Ok(true) {
            (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n")
        } else {
            (StatusCode::OK, "ok\n")
        }
    };
    let media_type = [(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")];
    let report = move || async move { (media_type, metrics.report(&host).await) };
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(report));
    if let Err(error) = axum::serve(listener, routes).await {
        tracing::error!("the metrics server stopped: {error}");
    }
}
